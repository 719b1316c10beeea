// The runtime's alarms run late after the computer has slept, and are lost with a full disk or a
// deleted list. So the command also keeps track of when each object is due, and wakes it if need be.
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PAUSE = 3000;
/** A woken object holds three open files until it has idled for about 10 s. */
export const WAKES_PER_ROUND = 75;
/** Until then an object takes its alarm to be on the way, and waking it does nothing. */
export const OVERDUE_AFTER = 2000;
const RETRY_STEP = 15_000;
const LONGEST_RETRY = 300_000;
const WARN_EVERY = 3_600_000;

/**
 * Has an object check its alarm. It answers when it is next due, or null if it stores nothing.
 * @typedef {(id: string) => Promise<number | null>} Wake
 */

/** @type {(due: number) => boolean} */
const isOverdue = (due) => due + OVERDUE_AFTER < Date.now();

export class Sweep {
  #folders;
  /** @type {Map<string, { due: number, modified?: number, tries?: number }>} by file */
  #known;
  #warnedAt = -Infinity;

  /**
   * @param {Map<string, Wake>} folders how to wake the objects whose files are in each
   * @param {Map<string, number>} alarms when objects were due at the start, by their files' paths
   */
  constructor(folders, alarms) {
    this.#folders = folders;
    this.#known = new Map([...alarms].map(([file, due]) => [file, { due }]));
  }

  async run() {
    for (;;) {
      await this.round();
      await sleep(PAUSE);
    }
  }

  /** It ends at the first failure, since on a full disk the runtime would log one for each object. */
  async round() {
    try {
      for (const object of this.#wanted().slice(0, WAKES_PER_ROUND)) await this.#wake(object);
    } catch (error) {
      this.#warn(/** @type {Error} */ (error));
    }
  }

  /** @param {{ file: string, modified: number, wake: Wake }} object */
  async #wake({ file, modified, wake }) {
    // One that fails or is still overdue is tried less and less often: each try may log an error.
    const tries = (this.#known.get(file)?.tries ?? 0) + 1;
    const retryAt = Date.now() + Math.min(tries * RETRY_STEP, LONGEST_RETRY);
    this.#known.set(file, { due: retryAt, modified, tries });
    const due = (await wake(basename(file, ".sqlite"))) ?? Infinity;
    if (!isOverdue(due)) this.#known.set(file, { due, modified });
  }

  /** The overdue objects, then the unknown, then those whose files have changed. */
  #wanted() {
    const now = Date.now();
    const wanted = [];
    for (const [folder, wake] of this.#folders) {
      for (const name of readdirSync(folder).filter((name) => /^\w{64}\.sqlite$/.test(name))) {
        const file = join(folder, name);
        // Changes reach this file when its object goes idle. Until then, requests check the alarm.
        const modified = statSync(file).mtimeMs;
        const known = this.#known.get(file);
        if (known) known.modified ??= modified;
        const hasChanged = known?.modified !== modified && !known?.tries;
        if (!known || hasChanged || isOverdue(known.due)) {
          wanted.push({ file, modified, wake, due: known?.due ?? now });
        }
      }
    }
    return wanted.sort((one, other) => one.due - other.due);
  }

  /** @param {Error} error */
  #warn({ message }) {
    if (performance.now() < this.#warnedAt + WARN_EVERY) return;
    this.#warnedAt = performance.now();
    console.error(`Some deadlines can't be checked, and will be tried again (${message}).`);
  }
}
