import { DurableObject } from "cloudflare:workers";
import type { Seat } from "../../shared/game.ts";
import { MINUTE } from "../../shared/pace.ts";
import type { LogPage, MoveRefusal, NewGame, View } from "../../shared/protocol.ts";
import { isRefusal, REFUSALS, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { report } from "../report.ts";
import { LinkCounter, NO_SUCH_GAME, seatOf } from "./links.ts";
import { worded } from "./log.ts";
import { makeMove, startGame } from "./play.ts";
import { expiryOf, nextAlarm, settleDue } from "./schedule.ts";
import { type Change, FORMAT, type Sheet } from "./sheet.ts";
import { acceptSocket, closeWith, pushViews, refuseSocket, socketSecret } from "./sockets.ts";
import { type MoveId, Store } from "./store.ts";
import { viewOf } from "./view.ts";

const LOG_PAGE = 200;

type Visit = { sheet: Sheet; seat: Seat | null; now: number };

/** One game. Nothing is awaited between reading its sheet and writing it, so moves can't race. */
export class GameTable extends DurableObject<Env> {
  #store = new Store(this.ctx.storage);
  #requests = new LinkCounter();
  /** Remembered because setting an alarm is a billed write, even to the same time. */
  #alarmAt: number | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  create(id: string, request: NewGame): Pick<Sheet, "seats" | "groupSecret"> | Refusal {
    if (this.#store.sheet) throw new Error("A new game's id is taken");
    const now = Date.now();
    const change = startGame(id, request, now);
    if (isRefusal(change)) return change;
    const { seats, groupSecret } = this.#commit(change, now);
    return { seats, groupSecret };
  }

  view(secret: string): View | Refusal {
    const visit = this.#admit(secret);
    return isRefusal(visit) ? visit : this.#view(visit);
  }

  move(secret: string, { id, move }: { id: string; move: unknown }): View | MoveRefusal {
    const visit = this.#admit(secret);
    if (isRefusal(visit)) return visit;
    const { sheet, seat, now } = visit;
    if (seat === null) {
      return refuse("needs_seat", "The group link can only watch. Use your own link to play.");
    }
    if (this.#store.hasMove({ seat, id })) return this.#view(visit);
    const change = makeMove(sheet, seat, move, now);
    if (!isRefusal(change)) {
      return this.#view({ ...visit, sheet: this.#commit(change, now, { seat, id }) });
    }
    return REFUSALS[change.error.code] === 409 ? { ...change, view: this.#view(visit) } : change;
  }

  log(secret: string, after: number): LogPage | Refusal {
    const visit = this.#admit(secret);
    if (isRefusal(visit)) return visit;
    const events = worded(visit.sheet, this.#store.eventsAfter(after, LOG_PAGE));
    return { events, more: after + events.length < visit.sheet.logLength };
  }

  override fetch(request: Request): Response {
    const view = this.view(socketSecret(request));
    return isRefusal(view) ? refuseSocket(request, view) : acceptSocket(this.ctx, request, view);
  }

  override webSocketMessage(): void {
    // A socket only listens: moves come by HTTP, and the runtime answers pings.
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  override async alarm(): Promise<void> {
    const now = Date.now();
    this.#alarmAt = null;
    try {
      const sheet = this.#load(now);
      if (!isRefusal(sheet)) this.#arm(nextAlarm(this.#settle(sheet, now), now));
      else if (sheet.error.code === "newer_format") this.#arm(now + 60 * MINUTE);
    } catch (error) {
      // Left to throw, the alarm would be dropped for good after a few retries.
      report("an alarm", error);
      this.#arm(now + 5 * MINUTE);
    }
  }

  #load(now: number): Sheet | Refusal {
    const { sheet } = this.#store;
    if (!sheet) return NO_SUCH_GAME;
    if (sheet.format > FORMAT) {
      return refuse("newer_format", "This game was saved by a newer release. Upgrade the server.");
    }
    if (now < expiryOf(sheet)) return sheet;
    for (const socket of this.ctx.getWebSockets()) closeWith(socket, NO_SUCH_GAME);
    void this.#store.erase();
    return NO_SUCH_GAME;
  }

  #admit(secret: string): Visit | Refusal {
    const now = Date.now();
    const sheet = this.#load(now);
    if (isRefusal(sheet)) return sheet;
    const seat = seatOf(sheet, secret);
    if (isRefusal(seat)) return seat;
    const tooMany = this.env.RATE_LIMITS === "off" ? null : this.#requests.count(seat, now);
    return tooMany ?? { sheet: this.#settle(sheet, now), seat, now };
  }

  #settle(sheet: Sheet, now: number): Sheet {
    const change = settleDue(sheet, now);
    return change ? this.#commit(change, now) : sheet;
  }

  #commit(change: Change, now: number, move?: MoveId): Sheet {
    const sheet = this.#store.commit(change, now, move);
    this.#arm(nextAlarm(sheet, now));
    pushViews(this.ctx, (seat) => this.#view({ sheet, seat, now }));
    return sheet;
  }

  #arm(time: number): void {
    // No await: the runtime stores it with the commit, and holds every answer until both are safe.
    if (time !== this.#alarmAt) void this.ctx.storage.setAlarm(time);
    this.#alarmAt = time;
  }

  #view({ sheet, seat, now }: Visit): View {
    return viewOf(sheet, seat, this.#store.recent, now);
  }
}
