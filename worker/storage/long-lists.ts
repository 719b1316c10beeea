import { withFields } from "../../shared/base/json.ts";
import { type Row, valueIn } from "./rows.ts";

/** Text that is shorter than this in all stays in the record. */
const LONG = 2000;
/** As deep as `state.options.words`. A search of the whole record would cost more than it saves. */
const DEPTH = 3;

/** Stands in the record for the first `length` items of a stored list, followed by `rest`. */
type Reference = { storedList: number; length: number; rest: string[] };

function isLong(value: unknown): value is string[] {
  if (!Array.isArray(value)) return false;
  let length = 0;
  for (const item of value) {
    if (typeof item !== "string") return false;
    length += item.length;
  }
  return length >= LONG;
}

function sharedLength(a: string[], b: string[]): number {
  const differsAt = a.findIndex((item, index) => item !== b[index]);
  return differsAt < 0 ? a.length : differsAt;
}

/**
 * Keeps long lists of text, such as the draw pile and a table's own words, in rows of
 * their own. A move only draws from the end of one, so it doesn't write them again.
 */
export class LongLists {
  #sql: SqlStorage;
  #lists = new Map<number, string[]>();

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  /** Reads the row that holds what `stringify` wrote. */
  parse<T>(record: Row): T {
    return valueIn(record, (_, value: Partial<Reference> | null) => {
      if (value?.storedList === undefined) return value;
      const { storedList, length, rest } = value as Reference;
      const row = this.#sql.exec("SELECT json FROM lists WHERE id = ?", storedList).one();
      const list = valueIn<string[]>(row);
      this.#lists.set(storedList, list);
      return [...list.slice(0, length), ...rest];
    });
  }

  /** Stores the lists that are new, and deletes those that `record` no longer has. */
  stringify(record: object): string {
    const used = new Set<number>();
    const json = JSON.stringify(this.#withReferences(record, DEPTH, used));
    for (const id of this.#lists.keys()) {
      if (used.has(id)) continue;
      this.#sql.exec("DELETE FROM lists WHERE id = ?", id);
      this.#lists.delete(id);
    }
    return json;
  }

  #withReferences(value: unknown, depth: number, used: Set<number>): unknown {
    if (isLong(value)) {
      const reference = this.#find(value) ?? this.#add(value);
      used.add(reference.storedList);
      return reference;
    }
    if (depth === 0 || typeof value !== "object" || value === null || Array.isArray(value))
      return value;
    return withFields(value, (field) => this.#withReferences(field, depth - 1, used));
  }

  #find(list: string[]): Reference | undefined {
    for (const [storedList, stored] of this.#lists) {
      const length = sharedLength(list, stored);
      const rest = list.slice(length);
      if (!isLong(rest)) return { storedList, length, rest };
    }
    return undefined;
  }

  #add(list: string[]): Reference {
    const id = Math.max(0, ...this.#lists.keys()) + 1;
    this.#sql.exec("INSERT INTO lists VALUES (?, ?)", id, JSON.stringify(list));
    this.#lists.set(id, list);
    return { storedList: id, length: list.length, rest: [] };
  }
}
