import { DAY, MINUTE, SECOND } from "../../shared/base/time.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import { type Entries, indexOf } from "./site-index.ts";

/** A lost index fills up again as its objects are used. A game lists its players' mailboxes too. */
export const RENEW_AFTER = { game: 7 * DAY, mailbox: 30 * DAY };
const RETRY_AFTER = MINUTE;
const PATIENCE = 2 * SECOND;

/** Keeps one object in the site's index. Nothing that the object does depends on this working. */
export class IndexEntry {
  #state: DurableObjectState;
  #env: Env;
  /** Null while the object holds nothing worth a backup. */
  #entries: () => Entries | null;
  #quietUntil = 0;

  constructor(state: DurableObjectState, env: Env, entries: () => Entries | null) {
    this.#state = state;
    this.#env = env;
    this.#entries = entries;
  }

  /** Lists the object in the background, unless that was done within `after`. */
  renew(after = RENEW_AFTER.game): void {
    const now = Date.now();
    if (now < this.#quietUntil) return;
    this.#quietUntil = (this.#state.storage.kv.get<number>("listedAt") ?? 0) + after;
    if (now >= this.#quietUntil) this.#state.waitUntil(this.#list());
  }

  /** For an object that is new, so that a backup begun after its answer has it. */
  async listSoon(): Promise<void> {
    const listing = this.#list();
    this.#state.waitUntil(listing);
    const patience = new AbortController();
    await Promise.race([listing, scheduler.wait(PATIENCE, patience).catch(() => {})]);
    patience.abort();
  }

  /** Throws if the index can't be written. */
  async listNow(): Promise<void> {
    this.#quietUntil = Date.now() + RETRY_AFTER;
    const entries = this.#entries();
    if (!entries) return;
    await indexOf(this.#env).add(entries);
    // It may have been deleted meanwhile.
    if (this.#entries()) this.#state.storage.kv.put("listedAt", Date.now());
  }

  unlist(kind: "games" | "mailboxes", id: string): void {
    this.#quietUntil = 0;
    const removal = indexOf(this.#env).remove(kind, id);
    this.#state.waitUntil(removal.catch((error) => report("a removal from the index", error)));
  }

  #list(): Promise<void> {
    return this.listNow().catch((error) => report("an entry in the index", error));
  }
}
