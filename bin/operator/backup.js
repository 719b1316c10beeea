import { writeBackup } from "./backup-file.js";
import { counted, Progress } from "./progress.js";
import { sideBySide } from "./side-by-side.js";
import { Refused } from "./site.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {(entry: import("./backup-file.js").Entry) => Promise<void>} Write */

/** Past this, it is the site that is failing, and not one game. */
const MOST_FAILURES = 10;

/** @param {Site} site @param {string} list */
async function* idsIn(site, list) {
  for (let after = ""; ; ) {
    /** @type {{ ids: string[] }} */
    const { ids } = await site.ask(`GET /${list}?after=${after}`);
    if (ids.length === 0) return;
    yield* ids;
    after = ids.at(-1) ?? "";
  }
}

/**
 * A long log is written ahead of its game.
 * @type {(site: Site, id: string, write: Write) => Promise<boolean>}
 */
const saveGame = async (site, id, write) => {
  let { record, moves, log, more } = await site.ask(`GET /games/${id}`);
  let rowsAhead = 0;
  while (more) {
    await write({ kind: "log", id, log, isFirst: rowsAhead === 0 });
    rowsAhead += log.length;
    ({ log, more } = await site.ask(
      `GET /games/${id}?after=${log.at(-1)[0]}&upTo=${record.logLength}`,
    ));
  }
  await write({ kind: "game", id, record, moves, log, rowsAhead });
  return true;
};

/** @type {(site: Site, id: string, write: Write) => Promise<boolean>} */
const saveMailbox = async (site, id, write) => {
  const { inbox } = await site.ask(`GET /mailboxes/${id}`);
  if (inbox) await write({ kind: "mailbox", inbox });
  return !!inbox;
};

/** @type {(site: Site, write: Write) => Promise<void>} */
const saveStopLinks = async (site, write) => {
  for (let after = ""; ; ) {
    const { links } = await site.ask(`GET /stop-links?after=${after}`);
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
  const { format } = await site.askOnce("GET /site");
  const totals = await site.ask("GET /counts");
  const saved = { games: 0, mailboxes: 0 };
  /** @type {string[]} */
  const failed = [];

  /** @type {(list: "games" | "mailboxes", save: typeof saveGame, write: Write) => Promise<void>} */
  const saveEach = (list, save, write) => {
    const progress = new Progress(`Saving ${list}`, totals[list]);
    return sideBySide(idsIn(site, list), async (id) => {
      try {
        if (await save(site, id, write)) saved[list]++;
      } catch (error) {
        const hasExpired = error instanceof Refused && error.code === "no_such_game";
        if (!hasExpired) {
          // One that can't be read must not cost the others their backup, but a site that is down
          // ends it.
          await site.askOnce("GET /counts");
          if (failed.push(id) > MOST_FAILURES) throw error;
        }
      }
      progress.step();
    });
  };

  // Games go first, so that every consent and key that a saved game relies on is saved too.
  await writeBackup(file, format, async (write) => {
    await saveEach("games", saveGame, write);
    await write({ kind: "pushKeys", ...(await site.ask("GET /push-keys")) });
    await saveStopLinks(site, write);
    await saveEach("mailboxes", saveMailbox, write);
  });
  console.log(
    `Saved ${counted(saved.games, "game")}, ${counted(saved.mailboxes, "mailbox", "mailboxes")} and the push keys in ${file}.`,
  );
  console.log("It holds every hand, link and address, so keep it private.");
  if (failed.length > 0)
    console.error(`The site couldn't read these, so they are missing: ${failed.join(", ")}`);
  return failed.length === 0;
}
