// Those who walk in after the deal. Anyone with the group link can, any number of times, so they
// have to earn their say.

import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { type Refusal, refuse } from "../../shared/text/refusal.ts";
import {
  type Change,
  type GameRecord,
  gameOf,
  isEndless,
  type LinkHolder,
  statusOf,
} from "./record.ts";
import { newOccupant, replaceOccupant, reseat, seatAndName } from "./seats.ts";

export const NO_SAY_YET = refuse("not_now", say("refusals.noSayYet"));

export function wasDealtIn(record: GameRecord, seat: Seat): boolean {
  return !!record.lobby || (gameOf(record).latecomers?.wasDealtIn(record.state, seat) ?? true);
}

export function isEstablished(record: GameRecord, seat: Seat): boolean {
  return !!record.lobby || (gameOf(record).latecomers?.isEstablished(record.state, seat) ?? true);
}

export function isNewcomer(record: GameRecord, seat: Seat): boolean {
  return !record.lobby && !!gameOf(record).latecomers?.isNewcomer(record.state, seat);
}

/**
 * Whether a seat's word can settle what becomes of someone else's. Any other may be one of many that
 * a stranger has made, so it takes a founder, for as long as one is at the table.
 */
export function isTrusted(record: GameRecord, seat: Seat): boolean {
  const hasFounder = (): boolean =>
    record.seats.some(({ isFounder, role }) => isFounder && role !== "gone" && role !== "bot");
  return at(record.seats, seat).isFounder || !hasFounder();
}

/** Whether more of those who are trusted are for something than against it. */
export function isBacked(record: GameRecord, ayes: Seat[], noes: Seat[]): boolean {
  const trusted = (seats: Seat[]): number => seats.filter((seat) => isTrusted(record, seat)).length;
  return trusted(ayes) > trusted(noes);
}

/** Null if there is no room, or the table is closed. */
export function seatForLatecomer(record: GameRecord): Seat | null {
  if (statusOf(record) !== "playing" || record.isClosed) return null;
  return gameOf(record).latecomers?.nextSeat(record.state) ?? null;
}

export function seatLatecomer(change: Change, seat: Seat, holder: LinkHolder): void {
  const { record, now } = change;
  if (seat < record.seats.length) replaceOccupant(change, seat, holder, "player");
  else
    record.dealtSeats = record.seats.push({
      ...newOccupant(record, holder, "player"),
      idleSince: now,
    });
  record.state = gameOf(record).latecomers?.clearSeat(record.state, seat);
  at(record.seats, seat).isFounder = record.earlierGames === 0 && wasDealtIn(record, seat);
  change.events.push({ type: "join", ...seatAndName(record, seat) });
  reseat(change);
}

/** Anyone can close the table, but a pest who has just come can't open it again, unless it is for all comers. */
export function setClosed(change: Change, seat: Seat, isClosed: boolean): Refusal | null {
  const { record } = change;
  if (statusOf(record) !== "playing") return refuse("not_now", say("refusals.notUnderWay"));
  if (record.isClosed === isClosed) return null;
  if (!isClosed && !isEstablished(record, seat) && !isEndless(record)) return NO_SAY_YET;
  record.isClosed = isClosed;
  change.events.push({ type: isClosed ? "close" : "open", ...seatAndName(record, seat) });
  return null;
}
