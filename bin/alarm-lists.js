// Beside each kind of object, the runtime lists their alarms in a file of its own.
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { OVERDUE_AFTER } from "./sweep.js";

const SQLITE_CORRUPT = 11;
const SQLITE_NOTADB = 26;

/** @type {(file: string, before: number) => { id: string, due: number }[]} */
const takeFrom = (file, before) => {
  // A runtime that has just been stopped may take a moment to let go.
  const list = new DatabaseSync(file, { timeout: 1000 });
  try {
    if (list.prepare("PRAGMA quick_check").get()?.quick_check !== "ok") {
      throw Object.assign(new Error(), { errcode: SQLITE_CORRUPT });
    }
    // A crash in the very first start can leave the file without its table.
    if (!list.prepare("SELECT 1 FROM sqlite_master WHERE name = '_cf_ALARM'").get()) return [];
    const alarms = list
      .prepare("SELECT actor_id AS id, scheduled_time / 1000000 AS due FROM _cf_ALARM")
      .all();
    list.prepare("DELETE FROM _cf_ALARM WHERE scheduled_time / 1000000 < ?").run(before);
    return alarms.map(({ id, due }) => ({ id: `${id}`, due: Number(due) }));
  } finally {
    list.close();
  }
};

/**
 * Reads every alarm, and takes the overdue ones off the lists: the runtime would ring them all at
 * once, and run out of files. Call it before the runtime starts, and leave them to the sweep.
 * @param {string} data
 * @returns {Map<string, number>} when each object is due, by the path of its file
 */
export function takeOverAlarms(data) {
  const alarms = new Map();
  for (const found of globSync("*/*/metadata.sqlite", { cwd: data })) {
    const file = join(data, found);
    try {
      for (const { id, due } of takeFrom(file, Date.now() - OVERDUE_AFTER)) {
        alarms.set(join(dirname(file), `${id}.sqlite`), due);
      }
    } catch (error) {
      const { errcode = 0, message } = /** @type {Error & { errcode?: number }} */ (error);
      // The low byte is the kind of error, and the rest is detail.
      throw new Error(
        [SQLITE_CORRUPT, SQLITE_NOTADB].includes(errcode & 0xff)
          ? `${file} is damaged. Delete it and start again: no game or deadline is lost with it.`
          : `Can't use ${file} (${message}). Check its permissions, and that the disk has room.`,
      );
    }
  }
  return alarms;
}
