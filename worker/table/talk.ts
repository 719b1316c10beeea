import { type Chat, LAUGH, type Reaction } from "../../shared/api/answers.ts";
import type { TableRequests } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { HOUR } from "../../shared/base/time.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { say } from "../../shared/text/message.ts";
import { type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import type { Log, Logged } from "./log.ts";
import { takesReactions } from "./log.ts";
import { notPlaying } from "./moves.ts";
import {
  type Change,
  type GameRecord,
  gameOf,
  isEndless,
  type Occupant,
  waitsOf,
} from "./record.ts";
import { seatAndName } from "./seats.ts";

const MOST_TALK = 10_000;
/** So that no one seat can silence the others. */
const MOST_TALK_BY_A_SEAT = 5000;
const NUDGE_EVERY = 12 * HOUR;

function talkLimit(record: GameRecord, seat: Seat): Refusal | null {
  if (at(record.seats, seat).remarks >= MOST_TALK_BY_A_SEAT) {
    return refuse("limit_reached", say("refusals.seatTalkLimit", { most: MOST_TALK_BY_A_SEAT }));
  }
  if (record.talkCount < MOST_TALK) return null;
  return refuse("limit_reached", say("refusals.talkLimit", { most: MOST_TALK }));
}

function addTalk({ record, events }: Change, event: Chat | Reaction): null {
  at(record.seats, event.seat).remarks++;
  record.talkCount++;
  if (event.type === "chat") record.chatCount++;
  events.push(event);
  return null;
}

export function chat(change: Change, seat: Seat, { text }: TableRequests["chat"]): Refusal | null {
  const { record } = change;
  const awaited = waitsOf(record).find(({ blocks }) => blocks);
  const during = awaited ? (gameOf(record).challenges?.argument(record.state) ?? awaited.key) : "";
  const said: Chat = { type: "chat", ...seatAndName(record, seat), said: text, during };
  return talkLimit(record, seat) ?? addTalk(change, said);
}

export function react(change: Change, seat: Seat, emoji: string, event?: Logged): Refusal | null {
  const { record } = change;
  if (!event || !takesReactions(record, event))
    return refuse("malformed", say("refusals.notAPlay"));
  const play = {
    to: event.n,
    of: (event as { seat: Seat }).seat,
    card: gameOf(record).nouns?.jokeIn(event)?.card,
  };
  const reaction: Reaction = { type: "react", ...seatAndName(record, seat), emoji, ...play };
  return talkLimit(record, seat) ?? addTalk(change, reaction);
}

/** Goes with a move, which is made even if there is nothing to laugh at or no talk left. */
export function laughAtLatestPlay(change: Change, seat: Seat, log: Log): void {
  react(
    change,
    seat,
    LAUGH,
    log.findLast((event) => takesReactions(change.record, event)),
  );
}

export function nudgeAt({ nudgedAt }: Occupant): number {
  return nudgedAt && nudgedAt + NUDGE_EVERY;
}

export function nudge(change: Change, seat: Seat): Refusal | null {
  const { record, now } = change;
  if (isEndless(record)) return refuse("not_now", say("refusals.noNudges"));
  const occupant = at(record.seats, seat);
  const waits = waitsOf(record).filter(
    (wait) => wait.blocks && wait.seat !== seat && at(record.seats, wait.seat).role !== "bot",
  );
  if (waits.length === 0)
    return notPlaying(change) ?? refuse("not_now", say("refusals.nobodyToNudge"));
  if (now < nudgeAt(occupant))
    return slowDown(say("refusals.nudgedLately"), nudgeAt(occupant) - now);
  occupant.nudgedAt = now;
  for (const { seat, key } of waits)
    at(record.seats, seat).nudge = { by: occupant.name, about: key, at: now };
  const whom = waitingOn(waits).map((seat) => at(record.seats, seat).name);
  change.events.push({ type: "nudge", ...seatAndName(record, seat), whom });
  return null;
}
