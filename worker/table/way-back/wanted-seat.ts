import type { WantedSeat } from "../../../shared/api/requests.ts";
import { say } from "../../../shared/text/message.ts";
import { type Refusal, refuse } from "../../../shared/text/refusal.ts";
import type { GameRecord, Occupant } from "../record.ts";

/** An older game's link leads on to the newer ones, so each would be five more guesses at a PIN. */
export const MOVED_ON = refuse("stale", say("wayBack.movedOn"));

/** Whose seat someone wants to get back to, if anyone can. */
export function ownerOf(record: GameRecord, { seat, name }: WantedSeat): Occupant | Refusal {
  const owner = record.seats[seat];
  if (record.next) return MOVED_ON;
  if (name !== undefined && name !== owner?.name)
    return refuse("stale", say("wayBack.changedHands", { name }));
  if (!owner) return refuse("malformed", say("wayBack.noSuchSeat"));
  if (owner.role === "bot") return refuse("not_now", say("wayBack.isBot", { name: owner.name }));
  if (owner.role === "gone") return refuse("not_now", say("wayBack.hasLeft", { name: owner.name }));
  return owner;
}
