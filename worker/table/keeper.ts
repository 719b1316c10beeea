import type { Seat } from "../../shared/game.ts";
import type { View } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { Alarm } from "../alarm.ts";
import { planNotices } from "../notify/plan.ts";
import { LinkCounter, NO_SUCH_GAME, type Visit, visitOf } from "./links.ts";
import { expireClock, expiryOf, nextDeadline } from "./schedule.ts";
import { begin, type Change, FORMAT, type Sheet } from "./sheet.ts";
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
  #requests: LinkCounter | null;

  constructor(state: DurableObjectState, rateLimits: boolean) {
    this.#state = state;
    this.store = new Store(state.storage);
    this.#requests = rateLimits ? new LinkCounter() : null;
    this.alarm = new Alarm(state.storage, () => this.dueAt());
  }

  /** When the game next has something to do by itself. */
  dueAt(): number | null {
    const { sheet } = this.store;
    return sheet?.format === FORMAT ? nextAlarm(sheet, Date.now()) : null;
  }

  /** The sheet, with whatever was due settled. */
  load(now: number): Sheet | Refusal {
    const { sheet } = this.store;
    if (!sheet) return NO_SUCH_GAME;
    if (sheet.format > FORMAT) {
      return refuse("newer_format", "This game was saved by a newer release. Upgrade the server.");
    }
    if (now >= expiryOf(sheet)) {
      pushViews(this.#state, () => NO_SUCH_GAME);
      void this.store.erase();
      return NO_SUCH_GAME;
    }
    void this.alarm.check();
    if (now < nextDeadline(sheet, now)) return sheet;
    const change = begin(sheet, now);
    expireClock(change);
    return this.commit(change);
  }

  admit(secret: string): Visit | Refusal {
    const now = Date.now();
    const sheet = this.load(now);
    const visit = isRefusal(sheet) ? sheet : visitOf(sheet, secret, now);
    return (!isRefusal(visit) && this.#requests?.count(secret, now)) || visit;
  }

  view(visit: Visit | Refusal): View | Refusal {
    return isRefusal(visit) ? visit : viewOf(visit, this.store.recent);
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
    return this.#write(change, (seat) => seat !== null && seats.includes(seat));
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
