// A backup is gzipped JSON, one entry to a line. The first names the format, and the last counts
// the rest. With gzip's own checksum, that shows any damage.
import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline as connect } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";

const MARK = "pickle-post backup";
/** Raise this whenever the entries change their shape. `format` is that of the records in them. */
const LAYOUT = 1;

/** @typedef {{ kind: string, [field: string]: any }} Entry */

/** @type {(error: unknown) => string | undefined} */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/**
 * The file appears only when it is whole, so a failure leaves an earlier backup as it was.
 * @param {string} file
 * @param {number} format
 * @param {(write: (entry: Entry) => Promise<void>) => Promise<void>} fill
 */
export async function writeBackup(file, format, fill) {
  const partial = `${file}.partial`;
  const gzip = createGzip();
  let entries = 0;
  /** @type {(entry: Entry) => Promise<void>} */
  const write = (entry) =>
    new Promise((resolve, reject) => {
      entries++;
      gzip.write(`${JSON.stringify(entry)}\n`, (error) => (error ? reject(error) : resolve()));
    });
  async function writeAll() {
    await write({ kind: MARK, layout: LAYOUT, format, at: new Date().toISOString() });
    await fill(write);
    await write({ kind: "end", entries });
    gzip.end();
  }
  try {
    await rm(partial, { force: true });
    const saving = pipeline(
      gzip,
      createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true }),
    );
    await Promise.all([saving, writeAll()]);
    await rename(partial, file);
  } catch (error) {
    gzip.destroy();
    await rm(partial, { force: true }).catch(() => {});
    const isOfFile = /** @type {NodeJS.ErrnoException} */ (error).syscall;
    throw isOfFile ? new Error(`${file} can't be written (${codeOf(error)}).`) : error;
  }
}

/**
 * Not `readline`, which also ends a line at U+2028, and a player may type that.
 * @param {string} file
 */
async function* linesOf(file) {
  let rest = "";
  for await (const chunk of connect(createReadStream(file), createGunzip(), () => {}).setEncoding(
    "utf8",
  )) {
    const [first, ...others] = chunk.split("\n");
    const lines = [rest + first, ...others];
    rest = lines.pop();
    yield* lines;
  }
}

/**
 * @param {string} file
 * @returns {AsyncGenerator<Entry>}
 */
export async function* entriesOf(file) {
  for await (const line of linesOf(file)) yield JSON.parse(line);
}

/**
 * Reads the whole file, and throws if it isn't a backup that a site of this format can take.
 * @param {string} file
 * @param {number} format
 * @returns {Promise<Record<string, number>>} how many entries it has of each kind
 */
export async function verifyBackup(file, format) {
  /** @type {Record<string, number>} */
  const counts = {};
  /** @type {Entry | undefined} */
  let header;
  let isWhole = false;
  let read = 0;
  try {
    for await (const entry of entriesOf(file)) {
      header ??= entry;
      if (header.kind !== MARK || header.layout > LAYOUT) break;
      counts[entry.kind] = (counts[entry.kind] ?? 0) + 1;
      isWhole = entry.kind === "end" && entry.entries === read;
      read++;
    }
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).syscall)
      throw new Error(`${file} can't be read (${codeOf(error)}).`);
    isWhole = false;
  }
  if (header?.kind !== MARK)
    throw new Error(`${file} is damaged, or is not a Pickle Post backup. Nothing was changed.`);
  if (header.layout > LAYOUT || header.format > format) {
    throw new Error(
      `${file} is from a newer release. Upgrade the site and this command first. Nothing was changed.`,
    );
  }
  if (!isWhole) throw new Error(`${file} is damaged or cut short. Nothing was changed.`);
  return counts;
}
