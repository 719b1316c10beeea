import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { Server } from "../support/server.ts";
import { MailServer } from "../support/smtp.ts";

const KILLS = Number(process.env.KILLS ?? 4);
const SEED = Number(process.env.SEED ?? 1);
const [random, killRandom] = [seeded(SEED), seeded(SEED + 1)];
const PATIENCE = { timeout: 60_000 };

// A slow answer lets kills fall between a mail's delivery and the record of it.
const smtp = new MailServer({ answersAfter: 100 });
const { mails } = smtp;
const server = new Server();
const tally = { games: 0, moves: 0, resent: 0, notices: 0 };
const played = [];
let isOver = false;
let beforeMove = () => {};

beforeAll(async () => {
  await smtp.start();
  server.env = { ...smtp.env, MAIL_DAILY_CAP: "100000" };
  await server.start();
});

afterAll(async () => {
  isOver = true;
  await server.remove();
  await smtp.stop();
});

/** Asks until there is an answer. Only a broken connection is a TypeError: a refusal is not. */
async function persist(ask) {
  for (const _ of range(1200)) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      await sleep(50);
    }
  }
  throw new Error("The server did not come back.");
}

async function deal(kind, pace) {
  const game = await persist(() => server.newGame({ game: kind, pace }));
  played.push(Object.assign(game, { heard: [] }));
  tally.games++;
  return game;
}

/** Sends a move under one id until it is answered, and notes the events that the answer told of. */
async function send(game, seat, move) {
  const body = { id: crypto.randomUUID(), move };
  let tries = 0;
  const view = await persist(() => {
    if (tries++ === 1) tally.resent++;
    beforeMove();
    return game.request(seat, "/moves", body);
  });
  tally.moves++;
  game.heard.push(...view.news.map(({ n, at, type }) => ({ n, at, type })));
  game.last = { seat, body };
  return view;
}

/** Where no clock runs out, the version counts the moves: a lost or doubled one shows at once. */
async function moveOnce(game, { version, waitingOn: [seat] }, choose = briskMove) {
  const view = await persist(() => game.view(seat));
  expect(view.version).toBe(version);
  const after = await send(game, seat, choose(view, random));
  expect(after.version).toBe(version + 1);
  return after;
}

async function playFast(kind) {
  while (!isOver) {
    const game = await deal(kind, "daily");
    let view = await persist(() => game.view());
    // A daily table waits for nobody once all have played.
    while (!isOver && view.waitingOn.length > 0) view = await moveOnce(game, view);
  }
}

/** Dawdles, so that alarms are always at work and some moves come too late. */
async function playLate(kind) {
  while (!isOver) {
    const game = await deal(kind, { turnSeconds: 1, voteSeconds: 1, graceSeconds: 1 });
    for (let turn = 0; turn < 10 && !isOver; turn++) {
      const seat = (await persist(() => game.view())).waitingOn[0] ?? 0;
      const view = await persist(() => game.view(seat));
      if (!view.asleep && !view.waitingOn.includes(seat)) continue;
      await send(game, seat, briskMove(view, random)).catch(({ status, message }) =>
        expect(status, message).toBe(409),
      );
      await sleep(random(1500));
    }
  }
}

const addressOf = (game, seat) => `${/g\/(\w+)/.exec(game.groupLink)[1]}.${seat}@example.com`;
const mailsTo = (address) => mails.filter(({ to }) => to[0].address === address);
const distinct = (some) => new Set(some.map(({ messageId }) => messageId)).size;

async function dealWithEmail(kind) {
  // A turn's notice goes after a tenth of its time.
  const game = await deal(kind, { turnSeconds: 30 });
  const confirm = async (seat) => {
    const address = addressOf(game, seat);
    await game.request(seat, "/email", { address }, "PUT");
    await expect.poll(() => mailsTo(address)).not.toEqual([]);
    const [, token] = /confirm#(\w+)/.exec(mailsTo(address)[0].text);
    await server.request("/email/confirm", { body: { token } });
  };
  await Promise.all(range(3).map(confirm));
  return game;
}

/** Each player moves only when a mail has told them to, so a lost notice stops the game. */
async function playByMail(game) {
  const told = (seat) =>
    distinct(mailsTo(addressOf(game, seat)).filter(({ text }) => !text.includes("Reminder")));
  const choose = (view, random) =>
    view.game === "pickle" ? { type: "exchange", cards: [] } : briskMove(view, random);
  let view = await persist(() => game.view());
  // An address gets only so many mails in a day.
  for (let turn = 0; turn < 100 && !isOver && view.status === "playing"; turn++) {
    const [before, mover] = [range(3).map(told), view.waitingOn[0]];
    view = await moveOnce(game, view, choose);
    const [next = mover] = view.waitingOn;
    if (next === mover) continue;
    await expect.poll(() => told(next), PATIENCE).toBeGreaterThan(before[next]);
    tally.notices++;
  }
}

/** Read from a copy of the files, because any request would settle a deadline by itself. */
function gamesOnAShortClock() {
  const copy = mkdtempSync(join(tmpdir(), "pickle-post-copy-"));
  try {
    cpSync(server.data, copy, { recursive: true, filter: (path) => !/(-shm|lock)$/.test(path) });
    return readdirSync(copy, { recursive: true })
      .filter((file) => /GameTable.[0-9a-f]{64}\.sqlite$/.test(file))
      .flatMap((file) => {
        using db = new DatabaseSync(join(copy, file));
        const isMade = db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'sheet'").get();
        if (!isMade) return [];
        const { pace, asleep } = JSON.parse(db.prepare("SELECT json FROM sheet").get().json);
        const hasEnded = db.prepare(`SELECT 1 FROM log WHERE json LIKE '%"type":"over"%'`).get();
        return pace.turnSeconds === 1 ? [asleep || hasEnded ? "settled" : "running"] : [];
      });
  } finally {
    rmSync(copy, { recursive: true });
  }
}

async function crashRepeatedly() {
  for (const _ of range(KILLS - 1)) {
    // Counted in moves, not in time, so that each kill cuts one off on any machine.
    const at = tally.moves + 20 + killRandom(300);
    await new Promise((resolve) => {
      beforeMove = () => tally.moves >= at && resolve();
    });
    await server.stop("SIGKILL");
    await server.start();
  }
  await expect.poll(() => tally.notices, PATIENCE).toBeGreaterThan(0);
}

test(`${KILLS} kills lose no move, deadline or notice`, {
  timeout: 120_000 + KILLS * 15_000,
}, async () => {
  const kinds = (each) => Object.keys(TITLES).flatMap((kind) => Array(each).fill(kind));
  // Only games of turns mail one player after each move.
  const mailed = await Promise.all(
    kinds(3)
      .filter((kind) => ["pickle", "mean"].includes(kind))
      .map(dealWithEmail),
  );
  const players = [...kinds(3).map(playFast), ...kinds(2).map(playLate), ...mailed.map(playByMail)];
  const crashes = crashRepeatedly().finally(() => {
    isOver = true;
  });
  await Promise.all([crashes, ...players]);

  // The last outage outlasts the clocks, and nobody comes back: only alarms can settle these.
  await Promise.all(kinds(1).map((kind) => deal(kind, { turnSeconds: 1, voteSeconds: 1 })));
  await server.stop("SIGKILL");
  expect(gamesOnAShortClock()).toContain("running");
  await sleep(1000);
  await server.start();
  await expect.poll(gamesOnAShortClock, { ...PATIENCE, interval: 500 }).not.toContain("running");

  for (const game of played.filter(({ last }) => last)) {
    const { events } = await game.request(null, "/export");
    expect(game.heard.map(({ n }) => events[n - 1])).toMatchObject(game.heard);
    // Refused as stale or out of turn, had its id been forgotten.
    await game.request(game.last.seat, "/moves", game.last.body);
  }
  expect(server.output).not.toMatch(/ during /);
  expect(Math.min(tally.resent, tally.notices)).toBeGreaterThan(0);
  const duplicates = mails.length - distinct(mails);
  console.log(
    JSON.stringify({ kills: KILLS, seed: SEED, ...tally, mails: mails.length, duplicates }),
  );
});
