import { entriesOf, verifyBackup } from "./backup-file.js";
import { counted, Progress } from "./progress.js";
import { sideBySide } from "./side-by-side.js";
import { Refused } from "./site.js";

/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./backup-file.js").Entry} Entry */

/**
 * The entries of one kind, for sending side by side. `inOrder` sees every other as the file has it.
 * @param {string} file
 * @param {string} kind
 * @param {(entry: Entry) => Promise<void>} inOrder
 */
async function* only(file, kind, inOrder) {
  for await (const entry of entriesOf(file)) {
    if (entry.kind === kind) yield entry;
    else await inOrder(entry);
  }
}

/**
 * Returns the first push key.
 * @type {(site: Site, file: string, total: number) => Promise<string | undefined>}
 */
const restoreConsentsAndKeys = async (site, file, total) => {
  let pushKey;
  const mailboxes = only(file, "mailbox", async ({ kind, pairs, links }) => {
    if (kind === "stopLinks") await site.ask("PUT /stop-links", { links });
    if (kind !== "pushKeys") return;
    await site.ask("PUT /push-keys", { pairs });
    pushKey = pairs[0]?.publicKey;
  });
  const progress = new Progress("Restoring mailboxes", total);
  await sideBySide(mailboxes, async ({ inbox }) => {
    await site.ask("PUT /mailboxes", { inbox });
    progress.step();
  });
  return pushKey;
};

/**
 * @param {Site} site
 * @param {string} file
 * @returns {Promise<boolean>} whether the site took everything
 */
export async function restore(site, file) {
  const { format } = await site.askOnce("GET /site");
  const { game: games = 0, mailbox: mailboxes = 0 } = await verifyBackup(file, format);
  /** @type {Record<string, number>} */
  const results = {};
  /** @type {string[]} */
  const refused = [];
  try {
    // A game that came first would find no consent for its pending mail, and turn that mail off.
    const pushKey = await restoreConsentsAndKeys(site, file, mailboxes);
    const entries = only(file, "game", async (entry) => {
      if (entry.kind === "log") await site.ask(`PUT /games/${entry.id}/log`, entry);
    });
    const progress = new Progress("Restoring games", games);
    await sideBySide(entries, async (entry) => {
      try {
        const { result } = await site.ask(`PUT /games/${entry.id}`, { ...entry, pushKey });
        results[result] = (results[result] ?? 0) + 1;
      } catch (error) {
        if (!(error instanceof Refused && error.code === "malformed")) throw error;
        refused.push(entry.id);
      }
      progress.step();
    });
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    throw new Error(`${message}\nThe restore is unfinished. It is safe to run it again.`);
  }
  const { restored = 0, kept = 0 } = results;
  console.log(
    `Restored ${counted(restored, "game")}, ${counted(mailboxes, "mailbox", "mailboxes")} and the push keys.`,
  );
  if (kept > 0)
    console.log(`Left ${counted(kept, "game")} alone, since the site's copy is no older.`);
  console.log("If they came from another site, stop that one now, or both will send mail.");
  if (refused.length > 0)
    console.error(`The site couldn't open these games: ${refused.join(", ")}`);
  return refused.length === 0;
}
