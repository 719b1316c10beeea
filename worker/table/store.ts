import type { Seat } from "../../shared/game.ts";
import type { Logged } from "./log.ts";
import type { Change, Sheet } from "./sheet.ts";

// Integer keys and WITHOUT ROWID make each insert one billed row. A log row holds the events of one
// commit, under the number of its last.
const SCHEMA = `
  CREATE TABLE sheet (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE log (n INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE moves (seat INTEGER, id TEXT, PRIMARY KEY (seat, id)) WITHOUT ROWID;
`;

const RECENT_EVENTS = 60;

export type MoveId = { seat: Seat; id: string | { chat: string } };

/** One game's storage, with the sheet and the end of the log kept in memory. */
export class Store {
  #storage: DurableObjectStorage;
  #sheet: Sheet | null | undefined;
  #recent: Logged[] | undefined;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  /** Reading makes no tables, so a guessed id stores nothing. */
  get sheet(): Sheet | null {
    if (this.#sheet === undefined) {
      const { sql } = this.#storage;
      const exists = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'sheet'").toArray().length;
      this.#sheet = exists ? JSON.parse(`${sql.exec("SELECT json FROM sheet").one().json}`) : null;
    }
    return this.#sheet ?? null;
  }

  get recent(): Logged[] {
    this.#recent ??= this.eventsAfter((this.sheet?.logLength ?? 0) - RECENT_EVENTS, RECENT_EVENTS);
    return this.#recent;
  }

  eventsAfter(after: number, most: number): Logged[] {
    const events: Logged[] = [];
    for (const row of this.#storage.sql.exec(
      "SELECT json FROM log WHERE n > ? ORDER BY n",
      after,
    )) {
      events.push(...(JSON.parse(`${row.json}`) as Logged[]).filter(({ n }) => n > after));
      if (events.length >= most) break;
    }
    return events.slice(0, most);
  }

  hasMove({ seat, id }: MoveId): boolean {
    const query = "SELECT 1 FROM moves WHERE seat = ? AND id = ?";
    return this.#storage.sql.exec(query, seat, storable(id)).toArray().length > 0;
  }

  commit(change: Change, move?: MoveId): Sheet {
    const { sql } = this.#storage;
    const { now } = change;
    const { logLength } = change.sheet;
    const events = change.events.map((event, i) => ({ n: logLength + i + 1, at: now, ...event }));
    const sheet = { ...change.sheet, logLength: logLength + events.length };
    this.#storage.transactionSync(() => {
      if (!this.sheet) sql.exec(SCHEMA);
      sql.exec("INSERT OR REPLACE INTO sheet VALUES (1, ?)", JSON.stringify(sheet));
      if (events.length > 0) {
        sql.exec("INSERT INTO log VALUES (?, ?)", sheet.logLength, JSON.stringify(events));
      }
      if (move) sql.exec("INSERT INTO moves VALUES (?, ?)", move.seat, storable(move.id));
    });
    this.#sheet = sheet;
    this.#recent &&= [...this.#recent, ...events].slice(-RECENT_EVENTS);
    return sheet;
  }

  async erase(): Promise<void> {
    this.#sheet = null;
    this.#recent = undefined;
    await this.#storage.deleteAll();
  }
}

/** As JSON, because SQLite would merge ids that differ only in half a surrogate pair. */
function storable(id: MoveId["id"]): string {
  return JSON.stringify(id);
}
