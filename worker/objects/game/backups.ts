import * as v from "valibot";
import { FORMAT } from "../../table/record.ts";
import {
  checkPlayable,
  GameCopy,
  isNewer,
  LogPart,
  type LogRow,
  nameKeysOfDevices,
} from "./copy.ts";
import type { RecordStore } from "./record-store.ts";

const CHARACTERS_IN_A_PART = 256_000;
const HELD_ROWS = "CREATE TABLE IF NOT EXISTS held (n INTEGER PRIMARY KEY, json TEXT NOT NULL)";

export type Restored = "restored" | "kept" | "damaged";

function read<Schema extends v.GenericSchema>(
  schema: Schema,
  json: ArrayBuffer,
): v.SafeParseResult<Schema> {
  return v.safeParse(v.pipe(v.string(), v.parseJson(), schema), new TextDecoder().decode(json));
}

/** Copies one game out of its storage, and back in. Neither settles a deadline. */
export class Backups {
  #sql: SqlStorage;
  #store: RecordStore;

  constructor(sql: SqlStorage, store: RecordStore) {
    this.#sql = sql;
    this.#store = store;
  }

  /** All but the rest of a long log. That never changes, so it can follow while play goes on. */
  copy(): object | null {
    const record = this.#store.stored;
    if (!record) return null;
    if (record.format > FORMAT) throw new Error("A newer release saved this game");
    const moves = [...this.#sql.exec("SELECT seat, id FROM moves").raw()];
    return { record, moves, ...this.logPart(0, record.logLength) };
  }

  logPart(after: number, upTo: number): { log: LogRow[]; more: boolean } | null {
    if (!this.#store.stored) return null;
    const log: LogRow[] = [];
    let size = 0;
    const rows = this.#sql.exec(
      "SELECT n, json FROM log WHERE n > ? AND n <= ? ORDER BY n",
      after,
      upTo,
    );
    for (const row of rows.raw<LogRow>()) {
      if (size >= CHARACTERS_IN_A_PART) return { log, more: true };
      log.push(row);
      size += row[1].length;
    }
    return { log, more: false };
  }

  /** Tells whether the part could be read. */
  holdLogPart(json: ArrayBuffer): boolean {
    const part = read(LogPart, json);
    if (!part.success) return false;
    this.#sql.exec(HELD_ROWS);
    if (part.output.isFirst) this.#clearHeldRows();
    for (const row of part.output.log)
      this.#sql.exec("INSERT OR REPLACE INTO held VALUES (?, ?)", ...row);
    return true;
  }

  restore(id: string, json: ArrayBuffer): Restored {
    const parsed = read(GameCopy, json);
    if (!parsed.success || parsed.output.record.id !== id) return "damaged";
    const copy = parsed.output as unknown as GameCopy;
    const kept = this.#store.stored;
    const result =
      kept && (kept.format > FORMAT || !isNewer(copy.record, kept)) ? "kept" : this.#replace(copy);
    if (copy.rowsAhead > 0) this.#clearHeldRows();
    return result;
  }

  #replace(copy: GameCopy): Restored {
    const sql = this.#sql;
    const lastRow = copy.log.at(-1)?.[0];
    try {
      checkPlayable(copy.record);
      nameKeysOfDevices(copy);
      const held =
        copy.rowsAhead > 0
          ? sql.exec("SELECT count(*) AS count, max(n) AS last FROM held").one()
          : { count: 0, last: 0 };
      if (held.count !== copy.rowsAhead || (lastRow ?? held.last) !== copy.record.logLength)
        return "damaged";
    } catch {
      return "damaged";
    }
    this.#store.replace(copy.record, () => {
      if (copy.rowsAhead > 0) sql.exec("INSERT INTO log SELECT * FROM held");
      for (const row of copy.log) sql.exec("INSERT OR REPLACE INTO log VALUES (?, ?)", ...row);
      for (const move of copy.moves) sql.exec("INSERT OR IGNORE INTO moves VALUES (?, ?)", ...move);
    });
    return "restored";
  }

  /** The table stays, since SQLite drops none while a read of the log is unfinished. */
  #clearHeldRows(): void {
    this.#sql.exec(`${HELD_ROWS}; DELETE FROM held`);
  }
}
