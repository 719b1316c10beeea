import type { Seat } from "../../shared/base/seats.ts";
import { DAY, MINUTE } from "../../shared/base/time.ts";
import { say } from "../../shared/text/message.ts";
import { type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import { type Change, type GameRecord, isEndless } from "./record.ts";

const REQUESTS_A_MINUTE = 600;
const MOST_CHANGES = 100_000;
/** So that no one seat can use the game up. */
const MOST_CHANGES_BY_A_SEAT = 20_000;
const COUNTED_AFRESH_EVERY = 7 * DAY;

/** A game that never ends would otherwise come to its limits one day. */
export function renewLimits({ record, now }: Change): void {
  if (!isEndless(record) || now < record.limitsFrom.at + COUNTED_AFRESH_EVERY) return;
  Object.assign(record, { limitsFrom: { at: now, version: record.version }, talkCount: 0 });
  for (const occupant of record.seats) Object.assign(occupant, { changes: 0, remarks: 0 });
}

export function changeLimit(record: GameRecord, seat: Seat | null): Refusal | null {
  if (record.version - record.limitsFrom.version >= MOST_CHANGES) {
    return refuse("limit_reached", say("refusals.gameLimit", { most: MOST_CHANGES }));
  }
  if ((record.seats[seat ?? -1]?.changes ?? 0) < MOST_CHANGES_BY_A_SEAT) return null;
  return refuse("limit_reached", say("refusals.seatLimit", { most: MOST_CHANGES_BY_A_SEAT }));
}

/** Counts requests in memory, since a count on disk would double a move's writes. */
export class RequestCounter {
  /** Oldest first. */
  #minutes = new Map<string, { ends: number; requests: number }>();

  count(caller: string, now: number): Refusal | null {
    for (const [other, { ends }] of this.#minutes) {
      // One that ends over a minute from now was counted before the clock was put back.
      if (now < ends && ends <= now + MINUTE) break;
      this.#minutes.delete(other);
    }
    const minute = this.#minutes.get(caller) ?? { ends: now + MINUTE, requests: 0 };
    this.#minutes.set(caller, minute);
    if (++minute.requests <= REQUESTS_A_MINUTE) return null;
    return slowDown(say("refusals.tooManyRequests"), minute.ends - now);
  }
}
