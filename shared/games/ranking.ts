import { canWin, isOnlooker, type Role, type Seat } from "../base/seats.ts";
import type { Message } from "../text/message.ts";

/** Those who tie share a place. Whoever left has none. */
export type Place = { seat: Seat; place: number | null; score: Message };

/** How a game came out, best first. The `reason` says what settled it. */
export type Ranking = { places: Place[]; reason: Message | null };

/** Ranks those who had a hand. `merits` are compared in order, and more is better. */
export function placesBy(
  { roles, winners }: { roles: Role[]; winners: Seat[] | null },
  merits: (seat: Seat) => number[],
  score: (seat: Seat) => Message,
): Place[] {
  const all = (seat: Seat): number[] => [
    +canWin(roles[seat]),
    +!!winners?.includes(seat),
    ...merits(seat),
  ];
  const compare = (a: Seat, b: Seat): number => {
    const others = all(a);
    return (
      all(b)
        .map((merit, index) => merit - (others[index] ?? 0))
        .find(Boolean) ?? 0
    );
  };
  const seats = [...roles.keys()].filter((seat) => !isOnlooker(roles[seat])).sort(compare);
  return seats.map((seat) => ({
    seat,
    place: canWin(roles[seat]) ? 1 + seats.findIndex((other) => compare(seat, other) === 0) : null,
    score: score(seat),
  }));
}
