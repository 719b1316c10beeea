import { DurableObject } from "cloudflare:workers";
import type { AlbumPage, LogPage, View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { NewGame, Seen } from "../../shared/api/requests.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { HOUR } from "../../shared/base/time.ts";
import { isRefusal, REFUSALS, type Refusal } from "../../shared/text/refusal.ts";
import { entriesOfGame, GameBackups } from "../backup/game-backups.ts";
import { IndexEntry } from "../backup/index-entry.ts";
import { Deliveries } from "../notices/deliver.ts";
import { GameMail } from "../notices/email/game-mail.ts";
import { NoticeSettings } from "../notices/settings.ts";
import type { FullRecord } from "../notices/state.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import { callPart, type PartCall, type Remote } from "../platform/stubs.ts";
import { type Audience, RecordStore } from "../storage/record-store.ts";
import { accessOf, asArrival, type Caller, NO_SUCH_GAME, seated } from "../table/access.ts";
import { albumOf } from "../table/album.ts";
import { moveBot, waitForWriter } from "../table/bots.ts";
import { exportOf } from "../table/export.ts";
import { createGame } from "../table/lobby.ts";
import { logEntries } from "../table/log.ts";
import { noteSeen } from "../table/presence.ts";
import { readerFor } from "../table/reader.ts";
import { beginChange, type Change } from "../table/record.ts";
import {
  decide,
  isArrival,
  linkMadeBefore,
  linkToHandOver,
  type TableRequest,
} from "../table/requests.ts";
import { seatWith } from "../table/seats.ts";
import { Alarm } from "./alarm.ts";
import { Pusher } from "./pusher.ts";
import { Rematches } from "./rematches.ts";
import { acceptSocket, pushViews, refuseSocket, socketCaller } from "./sockets.ts";
import { WayBack } from "./way-back.ts";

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
    wayBack: new WayBack(this.#store),
    rematches: new Rematches(this.#store, this.env, this.#indexEntry),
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
    const { seats, groupSecret } = this.#store.commit({
      ...change,
      record: { ...change.record, notices: {} },
    });
    await this.#indexEntry.listSoon();
    return { seats, groupSecret };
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
    await this.#parts.rematches.tellNext().catch((error) => report("a rematch's new link", error));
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

  album(caller: Caller, from: number | null): AlbumPage | Refusal {
    const access = this.#store.admit(caller);
    if (isRefusal(access)) return access;
    const reader = readerFor(access.record, caller.language);
    return reader.withNouns(albumOf(access.record, this.#store.log, from, reader));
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

  handOver(caller: Caller, seat: Seat): Reply {
    const access = seated(this.#store.admit(caller));
    const link = isRefusal(access) ? access : linkToHandOver(access.record, access.seat, seat);
    return isRefusal(link) ? link : { link };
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
