import { at } from "../../shared/base/lists.ts";
import { MINUTE } from "../../shared/base/time.ts";
import { type Clock, waitingOn } from "../../shared/games/contract.ts";
import { fallAsleep, markAway, missTurn } from "./presence.ts";
import {
  applyOutcome,
  type Change,
  contextOf,
  type GameRecord,
  gameOf,
  statusOf,
  waitsOf,
} from "./record.ts";
import { closingTime, openRequests } from "./way-back/vouching.ts";

function gameClock(record: GameRecord, now: number): Clock | null {
  return statusOf(record) === "playing"
    ? gameOf(record).clock(record.state, contextOf(record, now))
    : null;
}

/** The running clock, in real time. */
export function clockOf(record: GameRecord, now: number): Clock | null {
  const clock = record.stoppedAt === null ? gameClock(record, now) : null;
  return (
    clock && { ...clock, from: clock.from + record.stoppedFor, at: clock.at + record.stoppedFor }
  );
}

/** The next moment at which the table changes by itself, bots aside. */
export function nextDeadline(record: GameRecord, now: number): number {
  const ballots = record.ballots.map(
    ({ effectiveAt, closesAt }) => effectiveAt ?? closesAt ?? Infinity,
  );
  const requests = openRequests(record).map(closingTime);
  return Math.min(clockOf(record, now)?.at ?? Infinity, ...ballots, ...requests);
}

/** One step is enough: the next clock starts now, so an outage never costs a second turn. */
export function expireClock(change: Change): void {
  const { record, now } = change;
  const clock = clockOf(record, now);
  if (!clock || now < clock.at) return;
  if (!clock.soft)
    for (const seat of waitingOn(waitsOf(record))) at(record.seats, seat).late = true;
  const expiry = gameOf(record).expire(record.state, contextOf(record, now));
  applyOutcome(change, expiry);
  if (clock.turn !== null) missTurn(change, clock.turn);
  for (const seat of expiry.absent ?? []) markAway(change, seat);
  if (expiry.sleeps) fallAsleep(change);
}

/** Stops or restarts the game's time. A turn's clock also waits while its seat's link is in doubt. */
export function keepTime({ record, now }: Change): void {
  const turn = gameClock(record, now)?.turn;
  const isLinkInDoubt = record.ballots.some(
    ({ kind, effectiveAt, target }) => kind === "relink" && effectiveAt && target === turn,
  );
  if (record.asleep || record.paused || isLinkInDoubt) {
    record.stoppedAt ??= now;
  } else if (record.stoppedAt !== null) {
    record.stoppedFor += now - record.stoppedAt;
    record.stoppedAt = null;
    record.state =
      gameOf(record).endless?.resume(record.state, contextOf(record, now)) ?? record.state;
  }
}

/** Two machines' clocks may differ a little without either being wrong. */
const SLACK = MINUTE;

export function wasClockSetBack(record: GameRecord, now: number): boolean {
  return now < record.savedAt - SLACK;
}

/** Moves every wait back with the server's clock, or the game would stand still until it caught up. */
export function followClockBack({ record, now }: Change): void {
  const by = record.savedAt - now;
  const moved = (time: number | null): number | null => time && time - by;
  record.stoppedFor -= by;
  record.stoppedAt = moved(record.stoppedAt);
  record.botAt = moved(record.botAt);
  record.activeAt = Math.min(record.activeAt, now);
  record.warnedAt = null;
  for (const ballot of record.ballots) {
    ballot.effectiveAt = moved(ballot.effectiveAt);
    ballot.closesAt = moved(ballot.closesAt);
  }
  for (const request of record.seatRequests) {
    request.askedAt -= by;
    request.agreedAt = moved(request.agreedAt);
    request.effectiveAt = moved(request.effectiveAt);
  }
  for (const occupant of record.seats) {
    occupant.nudgedAt = Math.min(occupant.nudgedAt, now);
    occupant.idleSince = moved(occupant.idleSince);
  }
}
