import { type Seat, waitingOn } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { HOUR } from "../../shared/pace.ts";
import { type Refusal, refuse, slowDown } from "../../shared/refusal.ts";
import type { TableRequests } from "../../shared/requests.ts";
import type { Logged } from "./log.ts";
import { notPlaying } from "./play.ts";
import { who } from "./seats.ts";
import { type Change, type Sitter, waitsOf } from "./sheet.ts";

const MOST_TALK = 10_000;
/** So that no one seat can silence the others. */
const MOST_TALK_BY_A_SEAT = 5000;
const NUDGE_EVERY = 12 * HOUR;

function talkedOut({ sheet }: Change, seat: Seat): Refusal | null {
  if (at(sheet.seats, seat).remarks++ >= MOST_TALK_BY_A_SEAT) {
    const most = `at most ${MOST_TALK_BY_A_SEAT} messages and reactions`;
    return refuse("limit_reached", `One player can send ${most} in a game.`);
  }
  if (sheet.talkCount++ < MOST_TALK) return null;
  return refuse("limit_reached", `A game holds at most ${MOST_TALK} messages and reactions.`);
}

export function chat(change: Change, seat: Seat, { text }: TableRequests["chat"]): Refusal | null {
  const { sheet } = change;
  const during = waitsOf(sheet).find(({ blocks }) => blocks)?.key ?? "";
  sheet.chatCount++;
  change.events.push({ type: "chat", ...who(sheet, seat), said: text, during });
  return talkedOut(change, seat);
}

export function react(change: Change, seat: Seat, emoji: string, event?: Logged): Refusal | null {
  if (event?.type !== "play")
    return refuse("malformed", "n must be the number of a play in the log.");
  change.events.push({ type: "react", ...who(change.sheet, seat), to: event.n, emoji });
  return talkedOut(change, seat);
}

export function nudgeAt({ nudgedAt }: Sitter): number {
  return nudgedAt && nudgedAt + NUDGE_EVERY;
}

export function nudge(change: Change, seat: Seat): Refusal | null {
  const { sheet, now } = change;
  const sitter = at(sheet.seats, seat);
  const waits = waitsOf(sheet).filter(
    (wait) => wait.blocks && wait.seat !== seat && at(sheet.seats, wait.seat).role !== "bot",
  );
  if (waits.length === 0)
    return notPlaying(change) ?? refuse("not_now", "Nobody else is holding the game up.");
  if (now < nudgeAt(sitter))
    return slowDown("You can nudge once in 12 hours.", nudgeAt(sitter) - now);
  sitter.nudgedAt = now;
  for (const { seat, key } of waits)
    at(sheet.seats, seat).contact.nudge = { by: sitter.name, about: key, at: now };
  const whom = waitingOn(waits).map((seat) => at(sheet.seats, seat).name);
  change.events.push({ type: "nudge", ...who(sheet, seat), whom });
  return null;
}
