import type { Seat } from "../../shared/game.ts";
import type { View } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { Alarm } from "../alarm.ts";
import { FORMAT } from "../migrations.ts";
import { planNotices } from "../notify/plan.ts";
import { followClockBack, wasClockSetBack } from "./clock-set-back.ts";
import { nextExpiryStep } from "./expiry.ts";
import { RequestCounter } from "./limits.ts";
import { NO_SUCH_GAME, type Visit, visitOf } from "./links.ts";
import { expireClock, nextDeadline } from "./schedule.ts";
import { begin, type Change, isSameSheet, type Sheet } from "./sheet.ts";
import { pushViews } from "./sockets.ts";
import { type MoveId, Store } from "./store.ts";
import { keepUp, nextAlarm } from "./upkeep.ts";
import { viewOf } from "./view.ts";

/**
 * The one road into and out of a game's storage, for requests, sockets and alarms alike. It never
 * awaits, so nothing can come between reading a sheet and committing its change.
 */
export class Keeper {
  readonly store: Store;
  readonly alarm: Alarm;
  #state: DurableObjectState;
  #requests: RequestCounter | null;

  constructor(state: DurableObjectState, rateLimits: boolean) {
    this.#state = state;
    this.store = new Store(state.storage);
    this.#requests = rateLimits ? new RequestCounter() : null;
    this.alarm = new Alarm(state.storage, () => this.dueAt());
  }

  /** When the game next has something to do by itself. */
  dueAt(): number | null {
    const { sheet } = this.store;
    return sheet?.format === FORMAT ? nextAlarm(sheet, Date.now()) : null;
  }

  /** The sheet, with whatever was due settled. */
  load(now: number): Sheet | Refusal {
    let { sheet } = this.store;
    if (!sheet) return NO_SUCH_GAME;
    if (sheet.format > FORMAT) {
      return refuse("newer_format", "This game was saved by a newer release. Upgrade the server.");
    }
    if (wasClockSetBack(sheet, now)) {
      const change = begin(sheet, now);
      followClockBack(change);
      sheet = this.commit(change);
    }
    if (now >= nextExpiryStep(sheet)) {
      if (sheet.warnedAt !== null) return this.#erase();
      sheet = this.note(begin({ ...sheet, warnedAt: now }, now));
    }
    void this.alarm.check();
    if (now < nextDeadline(sheet, now)) return sheet;
    const change = begin(sheet, now);
    expireClock(change);
    return this.commit(change);
  }

  /**
   * A seat's requests are counted together, whatever its link. Many people share the group link,
   * so its requests are counted for each `watcher`.
   */
  admit(secret: string, watcher = ""): Visit | Refusal {
    const now = Date.now();
    const sheet = this.load(now);
    const visit = isRefusal(sheet) ? sheet : visitOf(sheet, secret, now);
    if (isRefusal(visit)) return visit;
    const caller = visit.seat === null ? `watcher ${watcher}` : `seat ${visit.seat}`;
    return this.#requests?.count(caller, now) ?? visit;
  }

  view(visit: Visit | Refusal): View | Refusal {
    return isRefusal(visit) ? visit : viewOf(visit, this.store);
  }

  /** Stores a change that everyone can see. */
  commit(change: Change, move?: MoveId): Sheet {
    keepUp(change);
    change.sheet.version++;
    return this.#write(change, () => true, move);
  }

  /** Stores bookkeeping that makes no new version, and shows only to `seats`. */
  note(change: Change, seats: Seat[] = []): Sheet {
    planNotices(change);
    const stored = this.store.sheet;
    if (stored && isSameSheet(stored, change.sheet)) return stored;
    return this.#write(change, (seat) => seat !== null && seats.includes(seat));
  }

  #erase(): Refusal {
    pushViews(this.#state, () => NO_SUCH_GAME);
    void this.store.erase();
    return NO_SUCH_GAME;
  }

  #write(change: Change, shows: (seat: Seat | null) => boolean, move?: MoveId): Sheet {
    const { now } = change;
    const sheet = this.store.commit(change, move);
    void this.alarm.check();
    pushViews(this.#state, (secret) => {
      const visit = visitOf(sheet, secret, now);
      return isRefusal(visit) || shows(visit.seat) ? this.view(visit) : null;
    });
    return sheet;
  }
}
