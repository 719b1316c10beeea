// The backup file, and commands that are cut off or run again. moving.test.ts has a whole move.
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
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
  const claim = `${"👩‍👩‍👧‍👦".repeat(150)}\u2028.`;
  const [long] = games;
  for (let play = 1; play <= 120; play++) {
    const { turn } = (await long.view()).table;
    await long.play(turn, { claim });
    await long.move((turn + 1) % 3, { type: "challenge", play, reason: claim });
    await long.move(turn, { type: "concede", play });
  }
  writeFileSync(file, "An earlier file, that anyone can read", { mode: 0o644 });
  saving = await operate(["backup", "--site", first.origin, file]);
});
afterAll(async () => {
  await Promise.all([first.remove(), second.remove()]);
  rmSync(folder, { recursive: true });
});

/** A way to a server that lets some requests by, and then refuses the rest. */
async function failingAfter(count, server) {
  let left = count;
  const proxy = createServer((asked, answer) =>
    left-- > 0 ? forwardingTo(server)(asked, answer) : answer.writeHead(403).end(),
  );
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close());
  return `http://127.0.0.1:${proxy.address().port}`;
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
