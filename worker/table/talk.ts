import type { TableRequests } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { HOUR } from "../../shared/base/time.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import type { Logged } from "./log.ts";
import { notPlaying } from "./moves.ts";
import { type Change, type Occupant, waitsOf } from "./record.ts";
import { seatAndName } from "./seats.ts";

const MOST_TALK = 10_000;
/** So that no one seat can silence the others. */
const MOST_TALK_BY_A_SEAT = 5000;
const NUDGE_EVERY = 12 * HOUR;

function talkedOut({ record }: Change, seat: Seat): Refusal | null {
  if (at(record.seats, seat).remarks++ >= MOST_TALK_BY_A_SEAT) {
    const most = `at most ${MOST_TALK_BY_A_SEAT} messages and reactions`;
    return refuse("limit_reached", `One player can send ${most} in a game.`);
  }
  if (record.talkCount++ < MOST_TALK) return null;
  return refuse("limit_reached", `A game holds at most ${MOST_TALK} messages and reactions.`);
}

export function chat(change: Change, seat: Seat, { text }: TableRequests["chat"]): Refusal | null {
  const { record } = change;
  const during = waitsOf(record).find(({ blocks }) => blocks)?.key ?? "";
  record.chatCount++;
  change.events.push({ type: "chat", ...seatAndName(record, seat), said: text, during });
  return talkedOut(change, seat);
}

export function react(change: Change, seat: Seat, emoji: string, event?: Logged): Refusal | null {
  if (event?.type !== "play")
    return refuse("malformed", "n must be the number of a play in the log.");
  change.events.push({ type: "react", ...seatAndName(change.record, seat), to: event.n, emoji });
  return talkedOut(change, seat);
}

export function nudgeAt({ nudgedAt }: Occupant): number {
  return nudgedAt && nudgedAt + NUDGE_EVERY;
}

export function nudge(change: Change, seat: Seat): Refusal | null {
  const { record, now } = change;
  const occupant = at(record.seats, seat);
  const waits = waitsOf(record).filter(
    (wait) => wait.blocks && wait.seat !== seat && at(record.seats, wait.seat).role !== "bot",
  );
  if (waits.length === 0)
    return notPlaying(change) ?? refuse("not_now", "Nobody else is holding the game up.");
  if (now < nudgeAt(occupant))
    return slowDown("You can nudge once in 12 hours.", nudgeAt(occupant) - now);
  occupant.nudgedAt = now;
  for (const { seat, key } of waits)
    at(record.seats, seat).contact.nudge = { by: occupant.name, about: key, at: now };
  const whom = waitingOn(waits).map((seat) => at(record.seats, seat).name);
  change.events.push({ type: "nudge", ...seatAndName(record, seat), whom });
  return null;
}
