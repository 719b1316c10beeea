import { existsSync } from "node:fs";
import { writeBackup } from "./backup-file.js";
import { inParallel } from "./in-parallel.js";
import { Progress, plural } from "./progress.js";
import { Refused } from "./site.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {(entry: import("./backup-file.js").Entry) => Promise<void>} Write */

/** Past this, it is the site that is failing, and not one game. */
const MOST_FAILURES = 10;

const UNLISTED_MAY_BE_MISSING = `This site can't list its own storage, as none on Cloudflare or before 0.2.0 can, so only what its index names is saved.
That misses a game only if it was made before the site had these commands, and has been neither opened
nor woken by a deadline since. To bring one in, open any of its links, and back up again.`;

/** @param {Site} site @param {string} list */
async function* indexedIn(site, list) {
  for (let after = ""; ; ) {
    /** @type {{ ids: string[] }} */
    const { ids } = await site.callWithRetries(`GET /${list}?after=${after}`);
    if (ids.length === 0) return;
    yield* ids;
    after = ids.at(-1) ?? "";
  }
}

/**
 * Saves one game or mailbox, unless `isFirst` says that it has been met before.
 * @typedef {(site: Site, id: string, write: Write, isFirst: (id: string) => boolean) => Promise<boolean>} Save
 */

/**
 * A long log is written ahead of its game.
 * @type {Save}
 */
const saveGame = async (site, found, write, isFirst) => {
  let { record, moves, log, more } = await site.callWithRetries(`GET /games/${found}`);
  // One that the index lacks is found by its object's id, which is not the game's.
  const { id } = record;
  if (!isFirst(id)) return false;
  let rowsAhead = 0;
  while (more) {
    await write({ kind: "log", id, log, isFirst: rowsAhead === 0 });
    rowsAhead += log.length;
    ({ log, more } = await site.callWithRetries(
      `GET /games/${id}?after=${log.at(-1)[0]}&upTo=${record.logLength}`,
    ));
  }
  await write({ kind: "game", id, record, moves, log, rowsAhead });
  return true;
};

/** @type {Save} */
const saveMailbox = async (site, id, write, isFirst) => {
  if (!isFirst(id)) return false;
  const { inbox } = await site.callWithRetries(`GET /mailboxes/${id}`);
  if (inbox) await write({ kind: "mailbox", inbox });
  return !!inbox;
};

/** @type {(site: Site, write: Write) => Promise<void>} */
const saveStopLinks = async (site, write) => {
  for (let after = ""; ; ) {
    const { links } = await site.callWithRetries(`GET /stop-links?after=${after}`);
    if (links.length === 0) return;
    await write({ kind: "stopLinks", links });
    after = links.at(-1).token;
  }
};

/**
 * @param {Site} site
 * @param {string} file
 * @returns {Promise<boolean>} whether everything was saved
 */
export async function backup(site, file) {
  const { format, listsStorage } = await site.call("GET /site");
  const saved = { games: 0, mailboxes: 0 };
  /** @type {string[]} */
  const failed = [];

  /** @type {(list: "games" | "mailboxes", save: Save, write: Write) => Promise<void>} */
  const saveEach = async (list, save, write) => {
    // Asked for first, so that one which joins the index meanwhile is met twice rather than never.
    /** @type {string[]} */
    const unlisted = listsStorage ? (await site.callWithRetries(`GET /${list}?unlisted`)).ids : [];
    async function* everyId() {
      yield* indexedIn(site, list);
      yield* unlisted;
    }
    const indexed = (await site.callWithRetries("GET /counts"))[list];
    const met = new Set();
    /** @type {(id: string) => boolean} */
    const isFirst = (id) => !met.has(id) && !!met.add(id);
    const progress = new Progress(`Saving ${list}`, indexed + unlisted.length);
    await inParallel(everyId(), async (id) => {
      try {
        if (await save(site, id, write, isFirst)) saved[list]++;
      } catch (error) {
        const hasExpired = error instanceof Refused && error.code === "no_such_game";
        if (!hasExpired) {
          // One that can't be read must not cost the others their backup, but a site that is down
          // ends it.
          await site.call("GET /counts");
          if (failed.push(id) > MOST_FAILURES) throw error;
        }
      }
      progress.step();
    });
  };

  // Games go first, so that every consent and key that a saved game relies on is saved too.
  const savedIn = await writeBackup(file, format, async (write) => {
    await saveEach("games", saveGame, write);
    await write({ kind: "pushKeys", ...(await site.callWithRetries("GET /push-keys")) });
    await saveStopLinks(site, write);
    await saveEach("mailboxes", saveMailbox, write);
    // The earlier file may have the last good copy of what couldn't be read.
    return failed.length > 0 && existsSync(file) ? `${file}.incomplete` : file;
  });
  console.log(
    `Saved ${plural(saved.games, "game")}, ${plural(saved.mailboxes, "mailbox", "mailboxes")} and the push keys in ${savedIn}.`,
  );
  console.log("It holds every hand, link and address, so keep it private.");
  if (!listsStorage) console.log(UNLISTED_MAY_BE_MISSING);
  if (failed.length > 0)
    console.error(`The site couldn't read these, so they are missing: ${failed.join(", ")}`);
  if (savedIn !== file) console.error(`${file} is left as it was, since it may have them.`);
  return failed.length === 0;
}
