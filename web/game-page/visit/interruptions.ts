// What can come between a player and the game itself.
import type { SeatRequestView, View } from "../../../shared/api/answers.ts";
import { DAY } from "../../../shared/base/time.ts";
import { asksYou, isSeated } from "../people/people.ts";

export type Standstill = "paused" | "asleep" | "offered" | "skipped";

export function isInLastWeek({ expiresAt, now }: View): boolean {
  return expiresAt - now <= 7 * DAY;
}

export function standstillOf(view: View): Standstill | null {
  if (view.paused) return "paused";
  if (view.asleep) return "asleep";
  if (!view.legal.includes("wake")) return null;
  return view.seats[view.you ?? -1]?.vacant ? "offered" : "skipped";
}

export type Question = {
  name: string;
  /** It is this player's to see to. */
  isYours: boolean;
  /** It interrupts nobody, and is shown only to someone who looks for it. */
  isQuiet?: boolean;
  request?: SeatRequestView;
};

/** Each request for a seat that this player has a part in, each ballot, and each link to pass on. */
export function questionsOf(view: View): Question[] {
  if (!isSeated(view)) return [];
  const requests = view.requests.filter(
    ({ choices, ayes, noes }) => choices || [...ayes, ...noes].includes(view.you ?? -1),
  );
  return [
    ...requests.map((request) => ({
      name: `seat ${request.request}`,
      isYours: !!request.choices,
      isQuiet: !request.isAnnounced,
      request,
    })),
    ...view.ballots.map((ballot) => ({
      name: `${ballot.kind} ${ballot.name}`,
      isYours: asksYou(view, ballot),
    })),
    ...(view.yours?.handOver ?? []).map((seat) => ({ name: `link ${seat}`, isYours: true })),
  ];
}
