import type { Link } from "../../shared/api/link.ts";
import type { NextGame } from "../../shared/api/requests.ts";
import { isRefusal, type Refusal } from "../../shared/text/refusal.ts";
import type { IndexEntry } from "../backup/index-entry.ts";
import { CHANNELS } from "../notices/channels.ts";
import { noticesForRematch } from "../notices/plan.ts";
import type { FullRecord } from "../notices/state.ts";
import type { Env } from "../platform/env.ts";
import { type Remote, remotePart } from "../platform/stubs.ts";
import type { RecordStore } from "../storage/record-store.ts";
import { type Caller, seated } from "../table/access.ts";
import { noteSeen } from "../table/presence.ts";
import { beginChange } from "../table/record.ts";
import { linkToRematch, openRematch, planRematch, replaceStaleLinks } from "../table/rematch.ts";
import { decide } from "../table/requests.ts";

/** The part of a game that talks to the games before and after it. */
export class Rematches {
  #store: RecordStore;
  #env: Env;
  #indexEntry: IndexEntry;

  constructor(store: RecordStore, env: Env, indexEntry: IndexEntry) {
    this.#store = store;
    this.#env = env;
    this.#indexEntry = indexEntry;
  }

  /** This seat's link to the next game. Whoever has `asked` starts it if need be, and sits down in it. */
  async goOn(caller: Caller, asked?: NextGame): Promise<{ link: Link } | Refusal> {
    const access = seated(this.#store.admit(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    const refusal = asked && !access.record.next && planRematch(change, access.seat, asked);
    const link = refusal || linkToRematch(change.record, access.seat);
    if (isRefusal(link)) return link;
    if (asked) noteSeen(change.record, access.seat, { result: true });
    this.#store.save(change);
    const failure = await this.tellNext();
    if (asked && !failure) await rematchesOf(this.#env, link.id).arrive(link.secret);
    return failure ?? { link };
  }

  async tellNext(): Promise<Refusal | null> {
    const record = this.#store.stored;
    return record?.next ? rematchesOf(this.#env, record.next.id).follow(record) : null;
  }

  /** Becomes the rematch of `last`. Asking again only keeps its links in step. */
  async follow(last: FullRecord): Promise<Refusal | null> {
    const store = this.#store;
    const now = Date.now();
    const record = store.load(now);
    if (!isRefusal(record)) {
      const change = beginChange(record, now);
      replaceStaleLinks(change, last);
      if (change.events.length === 0) return null;
      store.commit(change);
      // The old link led through this game to any later one.
      return this.tellNext();
    }
    if (store.stored || !last.next) return null;
    const change = openRematch(last, last.next, now);
    if (isRefusal(change)) return change;
    const notices = noticesForRematch(last);
    const opened = store.commit({ ...change, record: { ...change.record, notices } });
    await this.#indexEntry.listSoon();
    await Promise.all(CHANNELS.map(({ afterRematch }) => afterRematch?.(opened, this.#env)));
    return null;
  }

  /** Someone has come from the last game: they are no longer away, and get a seat if one is open. */
  arrive(secret: string): void {
    const store = this.#store;
    const access = store.open({ secret });
    if (isRefusal(access)) return;
    const decision = decide(access, { name: "sit", body: {} }, store.log);
    if (!isRefusal(decision) && decision.change) store.commit(decision.change);
  }
}

export function rematchesOf(env: Env, id: string): Remote<Rematches> {
  return remotePart(env.TABLES.getByName(id), "rematches");
}
