import { DurableObject } from "cloudflare:workers";
import type { LogPage, StillAsking, View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { NewGame, NextGame, Seen, WantedSeat } from "../../shared/api/requests.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { HOUR } from "../../shared/base/time.ts";
import { isRefusal, REFUSALS, type Refusal } from "../../shared/text/refusal.ts";
import { entriesOfGame, GameBackups } from "../backup/game-backups.ts";
import { IndexEntry } from "../backup/index-entry.ts";
import { CHANNELS } from "../notices/channels.ts";
import { Deliveries } from "../notices/deliver.ts";
import { GameMail } from "../notices/email/game-mail.ts";
import { noticesForRematch } from "../notices/plan.ts";
import { NoticeSettings } from "../notices/settings.ts";
import type { FullRecord } from "../notices/state.ts";
import { networkOf } from "../platform/client.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import { callPart, type PartCall, type Remote } from "../platform/stubs.ts";
import { type Audience, RecordStore } from "../storage/record-store.ts";
import { accessOf, asArrival, type Caller, NO_SUCH_GAME, seated } from "../table/access.ts";
import { moveBot, waitForWriter } from "../table/bots.ts";
import { exportOf } from "../table/export.ts";
import { createGame } from "../table/lobby.ts";
import { logEntries } from "../table/log.ts";
import { noteSeen } from "../table/presence.ts";
import { readerFor } from "../table/reader.ts";
import { beginChange, type Change } from "../table/record.ts";
import { linkToRematch, openRematch, planRematch, replaceStaleLinks } from "../table/rematch.ts";
import {
  decide,
  isArrival,
  linkMadeBefore,
  linkToHandOver,
  type TableRequest,
} from "../table/requests.ts";
import { seatWith } from "../table/seats.ts";
import { askForSeat, withdrawRequest } from "../table/way-back/asking.ts";
import { tryPin } from "../table/way-back/pin.ts";
import { Alarm } from "./alarm.ts";
import { Pusher } from "./pusher.ts";
import { acceptSocket, pushViews, refuseSocket, socketCaller } from "./sockets.ts";

/**
 * What a request is answered with. One that the rules refuse comes back with the current view. A view
 * crosses to the Worker as JSON, since copying it as objects makes a move a twentieth slower.
 */
export type Reply = { viewJson: string } | { link: Link } | (Refusal & { view?: View });

const LOG_PAGE = 200;
/** How often bots and deadlines are seen to while a notice is on its way. */
const CHECK_EVERY = 100;

/** Carries one game: it brings requests, sockets and the alarm to the store, and holds no rules. */
export class GameTable extends DurableObject<Env> {
  #alarm = new Alarm(this.ctx.storage, () => this.#store.dueAt());
  #indexEntry = new IndexEntry(this.ctx, this.env, () =>
    entriesOfGame(this.#store.stored, this.env),
  );
  #pusher = new Pusher(this.ctx, (caller, shows) => this.#viewToPush(caller, shows));

  #store: RecordStore = new RecordStore(this.ctx.storage, this.env, {
    used: () => {
      void this.#alarm.check();
      this.#indexEntry.renew();
    },
    changed: (shows) => {
      void this.#alarm.check();
      this.#pusher.push(shows);
    },
    erased: (id) => {
      pushViews(this.ctx, () => NO_SUCH_GAME);
      this.#indexEntry.unlist("games", id);
    },
  });

  #parts = {
    settings: new NoticeSettings(this.#store, this.env),
    mail: new GameMail(this.#store, this.env),
    backups: new GameBackups(this.ctx.storage.sql, this.#store, this.#indexEntry),
  };

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  callPart(call: PartCall): unknown {
    return callPart(this.#parts, call);
  }

  async create(
    id: string,
    request: NewGame,
  ): Promise<Pick<FullRecord, "seats" | "groupSecret"> | Refusal> {
    if (this.#store.stored) throw new Error("A new game's id is taken");
    const change = createGame(id, request, Date.now());
    if (isRefusal(change)) return change;
    const { seats, groupSecret } = await this.#begin(change, {});
    return { seats, groupSecret };
  }

  async #begin(change: Change, notices: FullRecord["notices"]): Promise<FullRecord> {
    const record = this.#store.commit({ ...change, record: { ...change.record, notices } });
    await this.#indexEntry.listSoon();
    return record;
  }

  view(caller: Caller): Reply {
    const access = this.#store.admit(caller);
    return isRefusal(access) ? access : { viewJson: JSON.stringify(this.#store.view(access)) };
  }

  /** A move, or anything else that changes the table. */
  async request(caller: Caller, request: TableRequest): Promise<Reply> {
    const store = this.#store;
    const access = store.admit(isArrival(request) ? asArrival(caller) : caller);
    const mayRepeat = !isRefusal(access) || access.error.code === "link_replaced";
    const earlier = mayRepeat && store.stored && linkMadeBefore(store.stored, request);
    if (earlier) return this.#withLink(earlier);
    if (isRefusal(access)) return access;

    const decision = decide(access, request, store.log);
    if (isRefusal(decision))
      return REFUSALS[decision.error.code] === 409
        ? { ...decision, view: store.view(access) }
        : decision;
    const { change, id } = decision;
    const record = change ? store.commit(change, id) : access.record;
    if (change?.newLink) return this.#withLink(change.newLink);
    // Someone who has left the lobby has no seat any more, and sees what the group sees.
    const seat = seatWith(record, caller.secret);
    return { viewJson: JSON.stringify(store.view({ ...access, record, seat })) };
  }

  /** A rematch must stop an old link too. If that fails, going to the rematch tries again. */
  async #withLink(link: Link): Promise<Reply> {
    await this.#tellRematch().catch((error) => report("a rematch's new link", error));
    return { link };
  }

  log(
    caller: Caller,
    { after, isReplay }: { after: number; isReplay: boolean },
  ): LogPage | Refusal {
    const access = this.#store.admit(caller);
    if (isRefusal(access)) return access;
    const { log } = this.#store;
    const stored = isReplay ? log.replayAfter(after, LOG_PAGE) : log.eventsAfter(after, LOG_PAGE);
    const reader = readerFor(access.record, caller.language);
    const events = logEntries(access.record, stored, reader);
    return reader.withNouns({ events, more: after + events.length < access.record.logLength });
  }

  export(caller: Caller): ReadableStream<Uint8Array> | Refusal {
    const access = this.#store.admit(caller);
    return isRefusal(access) ? access : exportOf(access, this.#store.log);
  }

  /** Makes a seat's change that is no news to anyone. */
  #note(
    caller: Caller,
    note: (change: Change, seat: Seat) => void,
    isShown: boolean,
  ): object | Refusal {
    const access = seated(this.#store.admit(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    note(change, access.seat);
    this.#store.commitQuietly(change, isShown ? [access.seat] : []);
    return {};
  }

  writing(caller: Caller): object | Refusal {
    return this.#note(caller, waitForWriter, false);
  }

  seen(caller: Caller, seen: Seen): object | Refusal {
    return this.#note(caller, ({ record }, seat) => noteSeen(record, seat, seen), true);
  }

  /** A change by someone who has only the group link. It is stored even if they are refused. */
  #forStranger<Answer>(caller: Caller, act: (change: Change) => Answer): Answer | Refusal {
    const access = this.#store.admit(asArrival(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    const answer = act(change);
    this.#store.save(change);
    return answer;
  }

  tryPin(caller: Caller, wanted: WantedSeat & { pin: string }): Link | Refusal {
    return this.#forStranger(caller, (change) => tryPin(change, wanted));
  }

  askForSeat(caller: Caller, wanted: WantedSeat & { key: string }): StillAsking | Link | Refusal {
    return this.#forStranger(caller, (change) =>
      askForSeat(change, wanted, networkOf(caller.client)),
    );
  }

  withdrawRequest(caller: Caller, key: string): object | Refusal {
    return this.#forStranger(caller, ({ record }) => withdrawRequest(record, key)) ?? {};
  }

  handOver(caller: Caller, seat: Seat): Reply {
    const access = seated(this.#store.admit(caller));
    const link = isRefusal(access) ? access : linkToHandOver(access.record, access.seat, seat);
    return isRefusal(link) ? link : { link };
  }

  /** This seat's link to the next game. Whoever has `asked` starts it if need be, and sits down in it. */
  async rematch(caller: Caller, asked?: NextGame): Promise<Reply> {
    const access = seated(this.#store.admit(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    const refusal = asked && !access.record.next && planRematch(change, access.seat, asked);
    const link = refusal || linkToRematch(change.record, access.seat);
    if (isRefusal(link)) return link;
    if (asked) noteSeen(change.record, access.seat, { result: true });
    this.#store.save(change);
    const failure = await this.#tellRematch();
    if (asked && !failure) await gameObject(this.env, link.id).arrive(link.secret);
    return failure ?? { link };
  }

  /** Seats someone who has come from the last game. With no room they stay a spectator. */
  async arrive(secret: string): Promise<void> {
    const access = this.#store.open({ secret });
    if (isRefusal(access) || access.record.seats[access.seat ?? -1]?.role === "juror") return;
    await this.request({ secret }, { name: "sit", body: {} });
  }

  async #tellRematch(): Promise<Refusal | null> {
    const record = this.#store.stored;
    return record?.next ? gameObject(this.env, record.next.id).follow(record) : null;
  }

  /** Becomes the rematch of `last`. Asking again only keeps its links in step. */
  async follow(last: FullRecord): Promise<Refusal | null> {
    const now = Date.now();
    const record = this.#store.load(now);
    if (!isRefusal(record)) {
      const change = beginChange(record, now);
      replaceStaleLinks(change, last);
      if (change.events.length > 0) {
        this.#store.commit(change);
        // The old link led through this game to any later one.
        await this.#tellRematch();
      }
    }
    if (this.#store.stored || !last.next) return null;
    const change = openRematch(last, last.next, now);
    if (isRefusal(change)) return change;
    const dealt = await this.#begin(change, noticesForRematch(last));
    await Promise.all(CHANNELS.map(({ afterRematch }) => afterRematch?.(dealt, this.env)));
    return null;
  }

  erase(): void {
    this.#store.erase();
  }

  override fetch(request: Request): Response {
    const access = this.#store.admit(socketCaller(request));
    return isRefusal(access)
      ? refuseSocket(request, access)
      : acceptSocket(this.ctx, request, this.#store.view(access));
  }

  override webSocketMessage(): void {
    // A socket only listens: moves come by HTTP, and the runtime answers pings.
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
  }

  #viewToPush(caller: Caller, shows: Audience): View | Refusal | null {
    const record = this.#store.stored;
    const access = record ? accessOf(record, caller, Date.now()) : NO_SUCH_GAME;
    if (isRefusal(access)) return access;
    return shows(access.seat) ? this.#store.view(access) : null;
  }

  /** Sets a lost alarm again, and tells when the game next has something to do. */
  async wake(): Promise<number | null> {
    await this.#alarm.check();
    if (this.#store.stored) this.#indexEntry.renew();
    return this.#store.dueAt();
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(() => this.#doWhatIsDue());
  }

  /** No other alarm rings until this one ends, so it keeps the game going while notices are out. */
  async #doWhatIsDue(): Promise<void> {
    const store = this.#store;
    const deliveries = new Deliveries(store, this.env);
    do {
      const now = Date.now();
      const record = store.load(now);
      if (isRefusal(record)) {
        if (record.error.code === "newer_format") await this.ctx.storage.setAlarm(now + HOUR);
        return;
      }
      if (now >= (record.botAt ?? Infinity)) {
        const change = beginChange(record, now);
        if (moveBot(change, store.log)) store.commit(change);
        else store.commitQuietly(change);
      }
      deliveries.startDue();
    } while (await deliveries.noteFinished(CHECK_EVERY));
  }
}

export function gameObject(env: Env, id: string): Remote<GameTable> {
  return env.TABLES.getByName(id) as unknown as Remote<GameTable>;
}
