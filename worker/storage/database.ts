import type { Patch } from "../../shared/api/answers.ts";
import type { FullRecord } from "../notices/state.ts";
import { isChat, type Log, type Logged, type RequestId } from "../table/log.ts";
import type { Change } from "../table/record.ts";
import { type PackedPatch, packed, patchBetween, unpacked } from "../table/replay.ts";
import { LongLists } from "./long-lists.ts";
import { upgraded } from "./migrations.ts";
import { type Row, valueIn } from "./rows.ts";

// Integer keys and WITHOUT ROWID make each insert one billed row. A log row holds the events of one
// commit, under the number of its last, which also holds the replay's patch.
const SCHEMA = `
  CREATE TABLE sheet (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE log (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE moves (seat INTEGER, id TEXT, PRIMARY KEY (seat, id)) WITHOUT ROWID;
  CREATE TABLE lists (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
`;

const RECENT_EVENTS = 60;
const LATEST_CHATS = 10;
const MOST_ROWS_SEARCHED = 500;

type Stored = Logged & { patch?: PackedPatch };

/** One game's storage, with the record and the end of the log kept in memory. */
export class Database implements Log {
  #storage: DurableObjectStorage;
  #record: FullRecord | null | undefined;
  #recent: Logged[] | undefined;
  #chats: Logged[] | undefined;
  #lists: LongLists;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    this.#lists = new LongLists(storage.sql);
  }

  /** Reading makes no tables, so a guessed id stores nothing. */
  get record(): FullRecord | null {
    if (this.#record === undefined) this.#record = this.#forgetIfItFails(() => this.#read());
    return this.#record;
  }

  get recent(): Logged[] {
    this.#recent ??= this.eventsAfter((this.record?.logLength ?? 0) - RECENT_EVENTS, RECENT_EVENTS);
    return this.#recent;
  }

  get chats(): Logged[] {
    this.#chats ??= (this.record?.latestChats ?? []).flatMap(
      (n) => this.recent.find((event) => event.n === n) ?? this.eventsAfter(n - 1, 1),
    );
    return this.#chats;
  }

  eventsAfter(after: number, most: number): Logged[] {
    return this.#storedAfter(after, most).map(({ patch: _, ...event }) => event);
  }

  /** As `eventsAfter`, with what each commit did to the public table. */
  replayAfter(after: number, most: number): (Logged & { patch?: Patch })[] {
    return this.#storedAfter(after, most).map(withPatch);
  }

  findLast(isWanted: (event: Logged) => boolean): Logged | undefined {
    const recent = this.recent.findLast(isWanted);
    if (recent) return recent;
    for (const row of this.#storage.sql.exec(
      "SELECT json FROM log ORDER BY n DESC LIMIT ?",
      MOST_ROWS_SEARCHED,
    )) {
      const found = eventsIn(row).findLast(isWanted);
      if (found) return found;
    }
    return undefined;
  }

  #storedAfter(after: number, most: number): Stored[] {
    const events: Stored[] = [];
    for (const row of this.#storage.sql.exec(
      "SELECT json FROM log WHERE n > ? ORDER BY n",
      after,
    )) {
      events.push(...eventsIn(row).filter(({ n }) => n > after));
      if (events.length >= most) break;
    }
    return events.slice(0, most);
  }

  hasRequest({ seat, id }: RequestId): boolean {
    const query = "SELECT 1 FROM moves WHERE seat = ? AND id = ?";
    return this.#storage.sql.exec(query, seat, storable(id)).toArray().length > 0;
  }

  commit(change: Change<FullRecord>, request?: RequestId): FullRecord {
    const { sql } = this.#storage;
    const { now } = change;
    const { logLength } = change.record;
    const events = change.events.map(
      (event, i) => ({ source: "table", ...event, n: logLength + i + 1, at: now }) as Logged,
    );
    const chats = events.filter(isChat);
    const patch = patchBetween(this.record, change.record);
    const row = events.map((event) =>
      patch && event === events.at(-1) ? { ...event, patch: packed(patch) } : event,
    );
    const record = {
      ...change.record,
      ...(patch && { isReplayCurrent: events.length > 0 }),
      savedAt: now,
      logLength: logLength + events.length,
      latestChats: [...change.record.latestChats, ...chats.map(({ n }) => n)].slice(-LATEST_CHATS),
    };
    const isNew = !this.record;
    this.#forgetIfItFails(() =>
      this.#storage.transactionSync(() => {
        if (isNew) sql.exec(SCHEMA);
        this.#save(record);
        if (events.length > 0) {
          sql.exec("INSERT INTO log VALUES (?, ?)", record.logLength, JSON.stringify(row));
        }
        if (request)
          sql.exec("INSERT INTO moves VALUES (?, ?)", request.seat, storable(request.id));
      }),
    );
    this.#record = record;
    this.#recent &&= [...this.#recent, ...events].slice(-RECENT_EVENTS);
    this.#chats &&= [...this.#chats, ...chats].slice(-LATEST_CHATS);
    return record;
  }

  /**
   * Puts another copy of the game in this one's place. `fill` writes its log and its moves. `finish`
   * then loads it as any stored game is loaded, which upgrades it. If either throws, nothing changes.
   */
  replace(
    record: FullRecord,
    fill: () => void,
    finish: (load: () => FullRecord) => FullRecord,
  ): void {
    const { sql } = this.#storage;
    const isNew = !this.record;
    this.#forget();
    try {
      this.#storage.transactionSync(() => {
        sql.exec(isNew ? SCHEMA : "DELETE FROM log; DELETE FROM moves; DELETE FROM lists;");
        this.#save(record);
        fill();
        this.#save(finish(() => this.#read() as FullRecord));
      });
    } finally {
      this.#forget();
    }
  }

  async erase(): Promise<void> {
    this.#forget();
    this.#record = null;
    await this.#storage.deleteAll();
  }

  #read(): FullRecord | null {
    const { sql } = this.#storage;
    if (!sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'sheet'").toArray().length) return null;
    const stored = this.#lists.parse<FullRecord>(sql.exec("SELECT json FROM sheet").one());
    return upgraded("game", stored, this.#storage, (record) => this.#save(record));
  }

  #save(record: FullRecord): void {
    const json = this.#lists.stringify(record);
    this.#storage.sql.exec("INSERT OR REPLACE INTO sheet VALUES (1, ?)", json);
  }

  /** A write that fails is rolled back, so what is in memory must be read again. */
  #forgetIfItFails<T>(write: () => T): T {
    try {
      return write();
    } catch (error) {
      this.#forget();
      throw error;
    }
  }

  #forget(): void {
    this.#record = this.#recent = this.#chats = undefined;
    this.#lists = new LongLists(this.#storage.sql);
  }
}

export function withPatch(event: Stored): Logged & { patch?: Patch } {
  return { ...event, patch: event.patch && unpacked(event.patch) };
}

export function eventsIn(row: Row): Stored[] {
  return valueIn(row);
}

/** As JSON, because SQLite would merge ids that differ only in half a surrogate pair. */
function storable(id: RequestId["id"]): string {
  return JSON.stringify(id);
}
