import type { View } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { moveNoticesBack, nextNotice, planNotices } from "../notices/plan.ts";
import { noticeStatusOf, reachOf } from "../notices/settings.ts";
import type { FullRecord, GameStore } from "../notices/state.ts";
import { type Env, publicUrlOf } from "../platform/env.ts";
import { type Access, accessOf, type Caller, NO_SUCH_GAME } from "../table/access.ts";
import { expireClock, followClockBack, nextDeadline, wasClockSetBack } from "../table/clocks.ts";
import { deriveEffects } from "../table/effects.ts";
import { nextExpiryStep } from "../table/expiry.ts";
import { RequestCounter } from "../table/limits.ts";
import type { Log, RequestId } from "../table/log.ts";
import { beginChange, type Change, FORMAT, isSameRecord } from "../table/record.ts";
import { viewOf } from "../table/view.ts";
import { openRequests } from "../table/way-back/vouching.ts";
import { Database } from "./database.ts";

/** Whether a change shows to a seat. Null is the group link. */
export type Audience = (seat: Seat | null) => boolean;

/** How the game's object hears of what happens here, for its alarm, its sockets and the index. */
type Listener = { used(): void; changed(shows: Audience): void; erased(id: string): void };

/**
 * The one road into and out of a game's storage, for requests, sockets and alarms alike. It never
 * awaits, so nothing can come between reading a record and committing its change.
 */
export class RecordStore implements GameStore {
  #database: Database;
  #env: Env;
  #listener: Listener;
  #requests = new RequestCounter();

  constructor(storage: DurableObjectStorage, env: Env, listener: Listener) {
    this.#database = new Database(storage);
    this.#env = env;
    this.#listener = listener;
  }

  /** The record as it is, even one that can't be opened. */
  get stored(): FullRecord | null {
    return this.#database.record;
  }

  get log(): Log & Pick<Database, "replayAfter"> {
    return this.#database;
  }

  /** When the game next has something to do by itself. */
  dueAt(): number | null {
    return this.stored?.format === FORMAT ? nextAlarm(this.stored, Date.now()) : null;
  }

  /** The record as of now. */
  load(now: number): FullRecord | Refusal {
    const { stored } = this;
    if (!stored) return NO_SUCH_GAME;
    if (stored.format > FORMAT) return refuse("newer_format", say("refusals.newerFormat"));
    const record = this.#settle(stored, now);
    if (!isRefusal(record)) this.#listener.used();
    return record;
  }

  /** Does what time alone has brought about. */
  #settle(stored: FullRecord, now: number): FullRecord | Refusal {
    let record = stored;
    if (wasClockSetBack(record, now)) {
      const change = beginChange(record, now);
      followClockBack(change);
      moveNoticesBack(change.record, record.savedAt - now);
      record = this.commit(change);
    }
    if (now >= nextExpiryStep(record)) {
      if (record.warnedAt !== null) return this.erase();
      record = this.commitQuietly(beginChange({ ...record, warnedAt: now }, now));
    }
    if (now < nextDeadline(record, now)) return record;
    const change = beginChange(record, now);
    expireClock(change);
    return this.commit(change);
  }

  open(caller: Caller): Access<FullRecord> | Refusal {
    const now = Date.now();
    const record = this.load(now);
    return isRefusal(record) ? record : accessOf(record, caller, now);
  }

  /**
   * As `open`, within the rate limit. A seat's requests are counted together, whatever its link.
   * Many people share the group link, so its requests are counted for each client.
   */
  admit(caller: Caller): Access<FullRecord> | Refusal {
    const access = this.open(caller);
    if (isRefusal(access) || this.#env.RATE_LIMITS === "off") return access;
    const counted = access.seat === null ? `watcher ${caller.client}` : `seat ${access.seat}`;
    return this.#requests.count(counted, access.now) ?? access;
  }

  view(access: Access<FullRecord>): View {
    const { record, seat } = access;
    const view = viewOf(access, this.#database);
    const yours =
      view.yours && seat !== null ? { ...view.yours, notices: noticeStatusOf(record, seat) } : null;
    const seats = view.seats.map(({ waysBack, ...one }, other) => {
      const { hasAlerts, hasMail } = reachOf(record, other);
      return { ...one, hasAlerts, waysBack: waysBack && { ...waysBack, mail: hasMail } };
    });
    return { ...view, seats, yours, publicUrl: publicUrlOf(this.#env) };
  }

  /** Stores a change that everyone can see. */
  commit(change: Change<FullRecord>, request?: RequestId): FullRecord {
    deriveEffects(change);
    planNotices(change);
    change.record.version++;
    const record = this.#database.commit(change, request);
    this.#listener.changed(() => true);
    return record;
  }

  /** Stores what makes no new version. It shows only to `seats`, unless the table can see it too. */
  commitQuietly(change: Change<FullRecord>, seats: Seat[] = []): FullRecord {
    planNotices(change);
    const before = this.stored;
    if (before && isSameRecord(before, change.record)) return before;
    const record = this.#database.commit(change);
    const showsToAll = !before || quietFacts(before) !== quietFacts(record);
    this.#listener.changed((seat) => showsToAll || (seat !== null && seats.includes(seat)));
    return record;
  }

  /** With events it is a new version, and otherwise it is stored quietly. */
  save(change: Change<FullRecord>, seats?: Seat[]): FullRecord {
    return change.events.length > 0 ? this.commit(change) : this.commitQuietly(change, seats);
  }

  /** Stores a copy from a backup. */
  replace(...copy: Parameters<Database["replace"]>): void {
    this.#database.replace(...copy);
    this.#listener.changed(() => true);
  }

  erase(): Refusal {
    if (this.stored) this.#listener.erased(this.stored.id);
    void this.#database.erase();
    return NO_SUCH_GAME;
  }
}

/** What everyone's view has that can change with no new version. */
function quietFacts(record: FullRecord): string {
  return JSON.stringify([
    record.seats.map(({ mayFetchLink }, seat) => [mayFetchLink, reachOf(record, seat)]),
    openRequests(record).map(({ number }) => number),
  ]);
}

/** The one alarm follows from the record alone. */
export function nextAlarm(record: FullRecord, now: number): number {
  const times = [nextDeadline(record, now), record.botAt ?? Infinity, nextNotice(record, now)];
  return Math.min(...times, nextExpiryStep(record));
}
