// What can come between a player and the game itself.
import type { SeatRequestView, View } from "../../../shared/api/answers.ts";
import { DAY } from "../../../shared/base/time.ts";
import { KEYS } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import { asksYou, isSeated } from "../people/people.ts";

export type Standstill = "paused" | "asleep" | "offered" | "skipped";

export function isInLastWeek({ expiresAt, now }: View): boolean {
  return expiresAt - now <= 7 * DAY;
}

/** The way to put away what this browser has yet to be told about the player's PIN, if anything. */
export function usePinNews({ id, yours, next }: View): (() => void) | null {
  const [knownTo, setKnownTo] = useRemembered(KEYS.pinKnownTo(id));
  const [wasLetIn, setWasLetIn] = useRemembered(KEYS.wasLetIn(id));
  const triedAt = yours?.pinTriedAt ?? 0;
  const couldUseOne = wasLetIn && yours?.pin !== "on" && !next;
  if (triedAt <= (knownTo ?? 0) && !couldUseOne) return null;
  return () => {
    setKnownTo(triedAt);
    setWasLetIn(null);
  };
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
    // Someone who has asked twice is looking at the later pictures.
    ...requests.reverse().map((request) => ({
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
