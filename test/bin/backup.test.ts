// The backup file, and commands that are cut off or run again. A whole move is in test/slow.
import { once } from "node:events";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { entriesOf, verifyBackup } from "../../bin/operator/backup-file.js";
import { readLink } from "../../shared/api/link.ts";
import { range } from "../../shared/base/lists.ts";
import { DAY } from "../../shared/base/time.ts";
import { ADMIN_TOKEN, operate } from "../support/operator.ts";
import { SKIP } from "../support/players.ts";
import { forwardingTo } from "../support/proxy.ts";
import { ServedGame, Server } from "../support/server.ts";

const folder = mkdtempSync(join(tmpdir(), "pickle-post-backups-"));
const file = join(folder, "site.backup");
const [first, second] = range(2).map(() => new Server({ env: { ADMIN_TOKEN } }));
const gamesOn = async (server) =>
  (await server.request("/admin/counts", { secret: ADMIN_TOKEN })).games;
const onSecond = ({ links, groupLink }) => new ServedGame(second, links, groupLink);
let games;
let saving;

beforeAll(async () => {
  await Promise.all([first.start(), second.start()]);
  games = await Promise.all(range(12).map(() => first.newGame()));
  // Enough for its log to go in parts, with a character that some readers take for a line's end.
  const text = `${"👩‍👩‍👧‍👦".repeat(150)}\u2028.`;
  const [long] = games;
  for (const _ of range(200)) await long.request(0, "/chat", { text });
  writeFileSync(file, "An earlier file, that anyone can read", { mode: 0o644 });
  saving = await operate(["backup", "--site", first.origin, file]);
});
afterAll(async () => {
  await Promise.all([first.remove(), second.remove()]);
  rmSync(folder, { recursive: true });
});

/** The address of a proxy that does this with each request. */
async function through(handle) {
  const proxy = createServer(handle);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
}

/** A way to a server that lets some requests by, and then refuses the rest. */
function failingAfter(count, server) {
  let left = count;
  return through((asked, answer) =>
    left-- > 0 ? forwardingTo(server)(asked, answer) : answer.writeHead(403).end(),
  );
}

test("a backup shows its progress, and only its owner can read it", () => {
  expect(saving).toMatchObject({
    status: 0,
    said: expect.stringMatching(/Saved 12 games.*12 of 12/s),
  });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(`${gunzipSync(readFileSync(file))}`).toMatch('{"kind":"log"');
});

test("a backup that is cut off leaves the last one as it was", async () => {
  const before = readFileSync(file);
  const { status } = await operate(["backup", "--site", await failingAfter(8, first), file]);
  expect([status, readdirSync(folder)]).toEqual([1, ["site.backup"]]);
  expect(readFileSync(file).equals(before)).toBe(true);
});

describe("two backups to one file", () => {
  const shared = join(folder, "shared.backup");
  const sharing = () => readdirSync(folder).filter((name) => name.startsWith("shared"));
  const gamesIn = async (file) => (await verifyBackup(file, Infinity)).game;
  afterEach(() => {
    for (const name of sharing()) rmSync(join(folder, name));
  });

  /** A backup that has written its games, and then waits for `goOn`. */
  async function halfDone() {
    const [reached, allowed] = [Promise.withResolvers(), Promise.withResolvers()];
    const site = await through(async (asked, answer) => {
      if (asked.url.endsWith("/push-keys")) {
        reached.resolve();
        await allowed.promise;
      }
      forwardingTo(first)(asked, answer);
    });
    const ended = operate(["backup", "--site", site, shared]);
    await reached.promise;
    return { ended, goOn: allowed.resolve };
  }

  test("leave a whole file if the second is stopped", async () => {
    const [one, other] = [await halfDone(), await halfDone()];
    one.goOn();
    expect((await one.ended).status).toBe(0);
    other.ended.process.kill("SIGINT");
    expect(await other.ended).toEqual({ status: 1, said: expect.stringMatching("was stopped") });
    expect([await gamesIn(shared), sharing()]).toEqual([12, ["shared.backup"]]);
  });

  test("both succeed, and clear up after one that was killed long ago", async () => {
    const killed = await halfDone();
    killed.ended.process.kill("SIGKILL");
    await killed.ended;
    utimesSync(join(folder, sharing()[0]), 0, 0);
    for (const { ended, goOn } of [await halfDone(), await halfDone()]) {
      goOn();
      expect([(await ended).status, await gamesIn(shared)]).toEqual([0, 12]);
    }
    expect(sharing()).toEqual(["shared.backup"]);
  });
});

test("a backup that lacks a game never replaces one that may have it", async () => {
  const { id } = readLink(games[3].groupLink);
  const site = await through((asked, answer) =>
    asked.url.endsWith(`/games/${id}`)
      ? answer.writeHead(403).end()
      : forwardingTo(first)(asked, answer),
  );
  const before = readFileSync(file);
  expect(await operate(["backup", "--site", site, file])).toEqual({
    status: 1,
    said: expect.stringMatching(`Saved 11 games.*site.backup.incomplete[^]*missing: ${id}`),
  });
  expect(readFileSync(file).equals(before)).toBe(true);
  expect((await verifyBackup(`${file}.incomplete`, Infinity)).game).toBe(11);
});

test("a backup says what may be missing only if the site can't list its storage", async () => {
  const asOnCloudflare = await through(async (asked, answer) => {
    if (!asked.url.endsWith("/site")) return forwardingTo(first)(asked, answer);
    const about = await first.request("/admin/site", { secret: ADMIN_TOKEN });
    answer.end(JSON.stringify({ ...about, listsStorage: false }));
  });
  const { said } = await operate(["backup", "--site", asOnCloudflare, join(folder, "other")]);
  expect(said).toMatch(/Saved 12 games.*can't list its own storage.*open any of its links/s);
  expect(saving.said).not.toMatch("can't list");
});

test("a backup says so if it can't write", async () => {
  expect(await operate(["backup", "--site", first.origin, join(folder, "no/such")])).toEqual({
    status: 1,
    said: expect.stringMatching(/no.such can't be written \(ENOENT\)/),
  });
});

describe("a restore", () => {
  const edited = (edit) => (bytes) => gzipSync(edit(`${gunzipSync(bytes)}`));

  test.each([
    ["cut short", (bytes) => bytes.subarray(0, -20), "damaged or cut short"],
    ["with one byte changed", (bytes) => bytes.with(-6, bytes.at(-6) ^ 1), "damaged"],
    ["that lacks a game", edited((text) => text.replace(/{"kind":"game".*\n/, "")), "damaged"],
    ["that is empty", () => "", "not a Pickle Post backup"],
    ["of something else", () => "Dear diary", "not a Pickle Post backup"],
    ["of newer games", edited((text) => text.replace(/"format":\d+/, '"format":99')), "newer"],
    ["of a newer layout", edited((text) => text.replace('"layout":1', '"layout":2')), "newer"],
  ])("refuses a file %s, and changes nothing", async (_, spoil, cause) => {
    const spoilt = join(folder, "spoilt");
    writeFileSync(spoilt, spoil(readFileSync(file)));
    const { status, said } = await operate(["restore", "--site", second.origin, spoilt]);
    expect(said).toMatch(cause);
    expect([status, await gamesOn(second)]).toEqual([1, 0]);
  });

  test("names each damaged entry, counts no expired mailbox, and takes the rest", async () => {
    const [header, ...entries] = await Array.fromAsync(entriesOf(file));
    const end = entries.pop();
    const [long, short] = games.map(({ groupLink }) => readLink(groupLink).id);
    entries.find(({ kind }) => kind === "log").log[0] = null;
    entries.find(({ id }) => id === short).log[0][1] = "{";
    const empty = { format: header.format, consents: [], stopTokens: {}, listsToSend: [] };
    const days = ["damaged", 0, Math.floor(Date.now() / DAY)];
    const mailboxes = days.map((day) => ({ kind: "mailbox", inbox: { ...empty, day } }));
    const all = [header, ...mailboxes, ...entries, { ...end, entries: end.entries + days.length }];
    const spoilt = join(folder, "spoilt");
    writeFileSync(spoilt, gzipSync(all.map((entry) => `${JSON.stringify(entry)}\n`).join("")));
    const third = await new Server({ env: { ADMIN_TOKEN } }).start();
    onTestFinished(() => third.remove());

    const { status, said } = await operate(["restore", "--site", third.origin, spoilt]);
    expect(said).toMatch(/Restored 10 games, 1 mailbox and.*\nLeft out 1 mailbox .* expired/);
    expect(said).toMatch(/The mailbox on line 2 was not restored\. .*day/);
    for (const id of [long, short])
      expect(said).toMatch(new RegExp(`Game ${id} was not restored\\. .*log.* damaged`));
    expect([status, await gamesOn(third)]).toEqual([1, 10]);
  });

  test("that is cut off can be run again, and then never undoes a move", async () => {
    const cutOff = await operate(["restore", "--site", await failingAfter(9, second), file]);
    expect(cutOff).toEqual({ status: 1, said: expect.stringMatching("safe to run it again") });
    expect(await gamesOn(second)).toBeGreaterThan(0);
    expect(await gamesOn(second)).toBeLessThan(12);

    expect((await operate(["restore", "--site", second.origin, file])).status).toBe(0);
    for (const game of games) {
      expect(await onSecond(game).request(0, "/export")).toEqual(await game.request(0, "/export"));
    }

    const { version } = await onSecond(games[1]).move(0, SKIP);
    expect((await operate(["restore", "--site", second.origin, file])).said).toMatch(
      "Left 12 games alone",
    );
    expect((await onSecond(games[1]).view()).version).toBe(version);
  });
});

test("play goes on during a backup, which has each game as it stood at one moment", async () => {
  const [long] = games;
  let { table, version: earliest } = await long.view();
  let isSaved = false;
  const saved = operate(["backup", "--site", first.origin, file]).finally(() => (isSaved = true));
  while (!isSaved) ({ table } = await long.move(table.turn, SKIP));
  expect((await saved).status).toBe(0);

  expect((await operate(["restore", "--site", second.origin, file])).status).toBe(0);
  const copy = await onSecond(long).view();
  expect(copy.version).toBeGreaterThan(earliest);
  const eventsOf = async (game) => (await game.request(0, "/export")).events;
  expect(await eventsOf(onSecond(long))).toEqual((await eventsOf(long)).slice(0, copy.logLength));
});
