import { DurableObject } from "cloudflare:workers";
import type { Seat } from "../../shared/game.ts";
import type { Link } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { MINUTE } from "../../shared/pace.ts";
import type { LogPage, MoveRefusal, Notices } from "../../shared/protocol.ts";
import { isRefusal, REFUSALS, type Refusal, refuse } from "../../shared/refusal.ts";
import type { NewGame } from "../../shared/requests.ts";
import { type Env, tableOf } from "../env.ts";
import type { Packed } from "../http.ts";
import { Deliveries } from "../notify/deliver.ts";
import { Desk } from "../notify/desk.ts";
import type { Setting } from "../notify/settings.ts";
import { report } from "../report.ts";
import { exportOf } from "./export.ts";
import { Keeper } from "./keeper.ts";
import { changeLimit, isWayOut } from "./limits.ts";
import { seated, type Visit, visitOf } from "./links.ts";
import { createGame, secretGivenTo } from "./lobby.ts";
import { worded } from "./log.ts";
import { makeMove, moveBot } from "./play.ts";
import { dealRematch, planRematch, replaceStaleLinks } from "./rematch.ts";
import {
  type Arrival,
  arrive,
  carryOut,
  didNothing,
  isArrival,
  type TableRequest,
} from "./requests.ts";
import { begin, type Change, type Sheet } from "./sheet.ts";
import { acceptSocket, refuseSocket, socketSecret } from "./sockets.ts";
import type { MoveId } from "./store.ts";

const LOG_PAGE = 200;
/** How often bots and deadlines are seen to while a notice is on its way. */
const CHECK_EVERY = 100;

/** One game, and everything that the Worker can ask of it. */
export class GameTable extends DurableObject<Env> {
  #keeper = new Keeper(this.ctx, this.env.RATE_LIMITS !== "off");
  #desk = new Desk(this.#keeper, this.env);

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  create(id: string, request: NewGame): Pick<Sheet, "seats" | "groupSecret"> | Refusal {
    if (this.#keeper.store.sheet) throw new Error("A new game's id is taken");
    const change = createGame(id, request, Date.now());
    if (isRefusal(change)) return change;
    const { seats, groupSecret } = this.#keeper.commit(change);
    return { seats: seats.filter(({ role }) => role !== "bot"), groupSecret };
  }

  view(secret: string, client?: string): Packed | Refusal {
    return this.#show(this.#keeper.admit(secret, client));
  }

  log(secret: string, after: number, client?: string): LogPage | Refusal {
    const visit = this.#keeper.admit(secret, client);
    if (isRefusal(visit)) return visit;
    const events = worded(visit.sheet, this.#keeper.store.eventsAfter(after, LOG_PAGE));
    return { events, more: after + events.length < visit.sheet.logLength };
  }

  export(secret: string, client?: string): ReadableStream<Uint8Array> | Refusal {
    const visit = this.#keeper.admit(secret, client);
    return isRefusal(visit) ? visit : exportOf(visit, this.#keeper.store);
  }

  move(secret: string, { id, move }: { id: string; move: unknown }): Packed | Link | MoveRefusal {
    const visit = this.#keeper.admit(secret);
    return this.#act(
      visit,
      id,
      (change, seat) => changeLimit(change.sheet, seat) ?? makeMove(change, seat, move),
    );
  }

  async request(
    secret: string,
    request: TableRequest,
    client?: string,
  ): Promise<Packed | Link | MoveRefusal> {
    const answer = this.#answer(secret, request, client);
    const { sheet } = this.#keeper.store;
    if (request.name === "link" && "secret" in answer && sheet?.next) {
      // The new link must reach its player even if this fails. Going to the rematch tries again.
      const following = tableOf(this.env, sheet.next.id).follow(sheet);
      await following.catch((error) => report("a rematch's new link", error));
    }
    return answer;
  }

  #answer(secret: string, request: TableRequest, client = ""): Packed | Link | MoveRefusal {
    // Counted apart, so that watching can't block joining.
    const visit = this.#keeper.admit(secret, isArrival(request) ? `${client} joining` : client);
    const { sheet } = this.#keeper.store;
    const mayRepeat = !isRefusal(visit) || visit.error.code === "link_replaced";
    const earlier =
      sheet && mayRepeat && "key" in request.body && secretGivenTo(sheet, request.body.key);
    if (earlier) return { id: sheet.id, secret: earlier };
    if (isRefusal(visit)) return visit;
    if (isArrival(request)) return this.#arrive(visit, request);
    const chatId = request.name === "chat" && request.body.id;
    const id = chatId ? { chat: chatId } : undefined;
    return this.#act(
      visit,
      id,
      (change, seat) =>
        (isWayOut(request) ? null : changeLimit(change.sheet, seat)) ??
        carryOut(change, seat, request, (n) => this.#keeper.store.eventsAfter(n - 1, 1)[0]),
    );
  }

  /** The new link of a player who lost theirs, for one of those who voted for it. */
  handOver(secret: string, seat: Seat): Link | Refusal {
    const visit = seated(this.#keeper.admit(secret));
    if (isRefusal(visit)) return visit;
    const sitter = visit.sheet.seats[seat];
    return sitter?.couriers.includes(visit.seat)
      ? { id: visit.sheet.id, secret: sitter.secret }
      : refuse("not_now", "There is no new link for you to pass on.");
  }

  async rematch(secret: string): Promise<Link | Refusal> {
    const visit = seated(this.#keeper.admit(secret));
    if (isRefusal(visit)) return visit;
    let { sheet } = visit;
    if (!sheet.next) {
      const change = begin(sheet, visit.now);
      const refusal = planRematch(change, visit.seat);
      if (refusal) return refusal;
      sheet = this.#keeper.commit(change);
    }
    const { nextSecret } = at(sheet.seats, visit.seat);
    if (!sheet.next || !nextSecret) {
      return refuse("not_now", "This link is newer than the rematch, so it doesn't lead there.");
    }
    const { id } = sheet.next;
    return (await tableOf(this.env, id).follow(sheet)) ?? { id, secret: nextSecret };
  }

  /** Becomes the rematch of `last`. Asking again only keeps its links in step. */
  async follow(last: Sheet): Promise<Refusal | null> {
    if (!last.next) return null;
    const now = Date.now();
    const sheet = this.#keeper.load(now);
    if (!isRefusal(sheet)) {
      const change = begin(sheet, now);
      replaceStaleLinks(change, last);
      if (change.events.length > 0) this.#keeper.commit(change);
    }
    if (this.#keeper.store.sheet) return null;
    const change = dealRematch(last, last.next, now);
    if (isRefusal(change)) return change;
    await this.#desk.enrol(this.#keeper.commit(change));
    return null;
  }

  notices(secret: string, setting?: Setting): Promise<Notices | Refusal> {
    return this.#desk.change(secret, setting);
  }

  confirmEmail(token: string): ReturnType<Desk["confirm"]> {
    return this.#desk.confirm(token);
  }

  linksFor(address: string): ReturnType<Desk["linksFor"]> {
    return this.#desk.linksFor(address);
  }

  /** Called by an inbox whose owner has unsubscribed. */
  stopMail(pass: string): void {
    this.#desk.stopMail(pass);
  }

  override fetch(request: Request): Response {
    const client = request.headers.get("CF-Connecting-IP") ?? "";
    const view = this.#keeper.view(this.#keeper.admit(socketSecret(request), client));
    return isRefusal(view) ? refuseSocket(request, view) : acceptSocket(this.ctx, request, view);
  }

  override webSocketMessage(): void {
    // A socket only listens: moves come by HTTP, and the runtime answers pings.
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  /** Sets a lost alarm again, and tells when the game next has something to do. */
  async wake(): Promise<number | null> {
    await this.#keeper.alarm.check();
    return this.#keeper.dueAt();
  }

  override async alarm(): Promise<void> {
    try {
      await this.#keeper.alarm.ring(() => this.#doWhatIsDue());
    } catch (error) {
      // Left to throw, the alarm would be dropped for good after a few retries.
      report("an alarm", error);
      await this.ctx.storage.setAlarm(Date.now() + 5 * MINUTE);
    }
  }

  /** No other alarm rings until this one ends, so it keeps the game going while notices are out. */
  async #doWhatIsDue(): Promise<void> {
    const keeper = this.#keeper;
    const deliveries = new Deliveries(keeper, this.env);
    do {
      const now = Date.now();
      const sheet = keeper.load(now);
      if (isRefusal(sheet)) {
        if (sheet.error.code === "newer_format") await this.ctx.storage.setAlarm(now + 60 * MINUTE);
        return;
      }
      if (now >= (sheet.botAt ?? Infinity)) {
        const change = begin(sheet, now);
        if (moveBot(change)) keeper.commit(change);
        else keeper.note(change);
      }
      deliveries.startDue();
    } while (await deliveries.recordFinished(CHECK_EVERY));
  }

  #show(visit: Visit | Refusal): Packed | Refusal {
    const view = this.#keeper.view(visit);
    return isRefusal(view) ? view : { json: JSON.stringify(view) };
  }

  /** Does something as a seat, once for each `id`. A `deed` that makes a secret returns it. */
  #act(
    admitted: Visit | Refusal,
    id: MoveId["id"] | undefined,
    deed: (change: Change, seat: Seat) => string | Refusal | null,
  ): Packed | Link | MoveRefusal {
    const keeper = this.#keeper;
    if (isRefusal(admitted)) return admitted;
    const { sheet, secret, seat, now } = admitted;
    const once = id !== undefined && seat !== null ? { seat, id } : undefined;
    if (once && keeper.store.hasMove(once)) return this.#show(admitted);
    const visit = seated(admitted);
    const change = begin(sheet, now);
    const result = isRefusal(visit) ? visit : deed(change, visit.seat);
    if (isRefusal(result)) {
      const view = REFUSALS[result.error.code] === 409 && keeper.view(admitted);
      return view && !isRefusal(view) ? { ...result, view } : result;
    }
    if (!once && seat !== null && didNothing(sheet, seat, change)) return this.#show(admitted);
    const sitter = change.sheet.seats.find((one) => one.secret === (result ?? secret));
    if (sitter) sitter.changes++;
    const after = keeper.commit(change, once);
    if (result) return { id: sheet.id, secret: result };
    // Someone who has left the lobby has no seat any more, and sees what the group sees.
    const still = visitOf(after, secret, now);
    return this.#show(isRefusal(still) ? visitOf(after, after.groupSecret, now) : still);
  }

  #arrive({ sheet, seat, now }: Visit, arrival: Arrival): Link | Refusal {
    const change = begin(sheet, now);
    const secret = changeLimit(sheet, null) ?? arrive(change, seat, arrival);
    if (isRefusal(secret)) return secret;
    this.#keeper.commit(change);
    return { id: sheet.id, secret };
  }
}
