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
import { deliverDue } from "../notify/deliver.ts";
import { Desk } from "../notify/desk.ts";
import type { Setting } from "../notify/settings.ts";
import { report } from "../report.ts";
import { exportOf } from "./export.ts";
import { Keeper } from "./keeper.ts";
import { seated, type Visit, visitOf } from "./links.ts";
import { createGame, secretGivenTo } from "./lobby.ts";
import { worded } from "./log.ts";
import { makeMove, moveBot } from "./play.ts";
import { dealRematch, planRematch } from "./rematch.ts";
import { type Arrival, arrive, carryOut, isArrival, type TableRequest } from "./requests.ts";
import { begin, type Change, type Sheet } from "./sheet.ts";
import { acceptSocket, refuseSocket, socketSecret } from "./sockets.ts";
import type { MoveId } from "./store.ts";

const LOG_PAGE = 200;
const MOST_CHANGES = 100_000;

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

  view(secret: string): Packed | Refusal {
    return this.#show(this.#keeper.admit(secret));
  }

  log(secret: string, after: number): LogPage | Refusal {
    const visit = this.#keeper.admit(secret);
    if (isRefusal(visit)) return visit;
    const events = worded(visit.sheet, this.#keeper.store.eventsAfter(after, LOG_PAGE));
    return { events, more: after + events.length < visit.sheet.logLength };
  }

  export(secret: string): ReadableStream<Uint8Array> | Refusal {
    const visit = this.#keeper.admit(secret);
    return isRefusal(visit) ? visit : exportOf(visit, this.#keeper.store);
  }

  move(secret: string, { id, move }: { id: string; move: unknown }): Packed | Link | MoveRefusal {
    const visit = this.#keeper.admit(secret);
    return this.#act(visit, id, (change, seat) => makeMove(change, seat, move));
  }

  request(secret: string, request: TableRequest): Packed | Link | MoveRefusal {
    const visit = this.#keeper.admit(secret);
    const { sheet } = this.#keeper.store;
    const mayRepeat = !isRefusal(visit) || visit.error.code === "link_replaced";
    const earlier =
      sheet && mayRepeat && "key" in request.body && secretGivenTo(sheet, request.body.key);
    if (earlier) return { id: sheet.id, secret: earlier };
    if (isRefusal(visit)) return visit;
    if (isArrival(request)) return this.#arrive(visit, request);
    const chatId = request.name === "chat" && request.body.id;
    const id = chatId ? { chat: chatId } : undefined;
    return this.#act(visit, id, (change, seat) =>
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

  /** Becomes the rematch of `last`. Asking again changes nothing. */
  async follow(last: Sheet): Promise<Refusal | null> {
    if (this.#keeper.store.sheet || !last.next) return null;
    const change = dealRematch(last, last.next, Date.now());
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

  override fetch(request: Request): Response {
    const view = this.#keeper.view(this.#keeper.admit(socketSecret(request)));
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

  async #doWhatIsDue(): Promise<void> {
    const keeper = this.#keeper;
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
    await deliverDue(keeper, this.env);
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
    const result = isRefusal(visit) ? visit : (atLimit(sheet) ?? deed(change, visit.seat));
    if (isRefusal(result)) {
      const view = REFUSALS[result.error.code] === 409 && keeper.view(admitted);
      return view && !isRefusal(view) ? { ...result, view } : result;
    }
    const after = keeper.commit(change, once);
    if (result) return { id: sheet.id, secret: result };
    // Someone who has left the lobby has no seat any more, and sees what the group sees.
    const still = visitOf(after, secret, now);
    return this.#show(isRefusal(still) ? visitOf(after, after.groupSecret, now) : still);
  }

  #arrive({ sheet, seat, now }: Visit, arrival: Arrival): Link | Refusal {
    const change = begin(sheet, now);
    const secret = atLimit(sheet) ?? arrive(change, seat, arrival);
    if (isRefusal(secret)) return secret;
    this.#keeper.commit(change);
    return { id: sheet.id, secret };
  }
}

function atLimit({ version }: Sheet): Refusal | null {
  if (version < MOST_CHANGES) return null;
  return refuse(
    "limit_reached",
    `A game can change at most ${MOST_CHANGES} times. Start a new one.`,
  );
}
