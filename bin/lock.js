import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

const SQLITE_BUSY = 5;

/**
 * Two runtimes on one folder would each think a game their own. SQLite borrows the system's file
 * lock, which ends with the process, so a crash leaves nothing to clear up.
 * @param {string} data
 */
export function lockDataFolder(data) {
  try {
    const lock = new DatabaseSync(join(data, "lock"));
    // A server that has just been stopped may take a moment to let go.
    lock.exec("PRAGMA busy_timeout = 1000; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    // This also keeps the lock from being garbage collected.
    process.on("exit", () => lock.close());
  } catch (error) {
    const { errcode, message } = /** @type {Error & { errcode?: number }} */ (error);
    throw new Error(
      errcode === SQLITE_BUSY
        ? `Another Pickle Post is using ${data}. Stop it, or choose another folder with --data.`
        : `Can't keep games in ${data} (${message}). Choose a folder with --data.`,
    );
  }
}
