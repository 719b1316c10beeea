import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { MINUTE, SECOND } from "../../shared/base/time.ts";
import { random } from "../platform/secrets.ts";
import { clockOf } from "./clocks.ts";
import type { Log } from "./log.ts";
import { applyMove } from "./moves.ts";
import { type Change, gameOf, waitsOf } from "./record.ts";
import { voiceOf } from "./seats.ts";
import { laughAtLatestPlay } from "./talk.ts";

/** Long enough to follow a bot's move, and short enough not to bore. */
const PAUSE = 1200;
const WAIT_FOR_A_WRITER = 12 * SECOND;
const LONGEST_WAIT = 2 * MINUTE;
/** A bot stops waiting this long before the clock would run out on it. */
const TIME_TO_SPARE = 5 * SECOND;

/** Sets when a bot next moves, if any has something to do. */
export function planBots({ record, now, actor }: Change): void {
  if (actor && record.writer?.name === actor.name) {
    record.writer = null;
    record.botAt = null;
  }
  const isWanted = waitsOf(record).some(({ seat }) => at(record.seats, seat).role === "bot");
  if (!isWanted || record.asleep) {
    record.botAt = null;
    return;
  }
  const latest = (clockOf(record, now)?.at ?? Infinity) - TIME_TO_SPARE;
  const polite = Math.min(record.writer?.until ?? 0, now + WAIT_FOR_A_WRITER, latest);
  record.botAt = Math.max(record.botAt ?? now + PAUSE, polite);
}

/** Bots hold still for a while, or until this player has acted. */
export function waitForWriter(change: Change, seat: Seat): void {
  const { record, now } = change;
  const { name } = at(record.seats, seat);
  if (!record.seats.some(({ role }) => role === "bot")) return;
  const since = record.writer && now < record.writer.until ? record.writer.since : now;
  record.writer = { name, since, until: Math.min(now + WAIT_FOR_A_WRITER, since + LONGEST_WAIT) };
  planBots(change);
}

/** Lets one bot move, from the same view that a person would get. Tells whether one did. */
export function moveBot(change: Change, log: Log): boolean {
  const { record } = change;
  const game = gameOf(record);
  record.botAt = null;
  return waitsOf(record).some(({ seat }) => {
    const { role, name } = at(record.seats, seat);
    if (role !== "bot") return false;
    const view = game.view(record.state, seat);
    const move = game.bots?.move(view, seat, random, voiceOf(name));
    if (!move) return false;
    if (game.bots?.laughs?.(view, move)) laughAtLatestPlay(change, seat, log);
    return !applyMove(change, seat, move);
  });
}
