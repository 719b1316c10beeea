import { describe, expect, test } from "vitest";
import { SECOND } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, GROUP, newGame } from "./client.ts";

const THUMB = { type: "vote", play: 1, fits: true };
const laugh = (game, seat, move, id = crypto.randomUUID()) =>
  game.request(seat, "/moves", { id, move, laugh: true });

test("a laugh that goes with a thumb is one change, made once, and its player hears who laughed", async () => {
  const game = await newGame(4);
  const { version, table } = await game.play(ANN);
  for (const _ of [1, 2]) await laugh(game, CLEO, THUMB, "same");
  const view = await game.view(ANN);
  expect([view.version, view.table.open.thumbs[CLEO]]).toEqual([version + 1, true]);
  expect(view.news.filter(({ type }) => type === "react")).toMatchObject([
    { to: 2, of: ANN, text: `Cleo laughed at ${table.open.card}.` },
  ]);
});

test("a reaction alone is no thumb, and a refused move laughs at nothing", async () => {
  const game = await newGame(4);
  await game.play(ANN);
  const { body } = await game.request(DEV, "/react", { n: 2, emoji: "😂" });
  expect(body.table.open.thumbs).toEqual([null, null, null, null]);
  expect((await laugh(game, BOB, { ...THUMB, play: 7 })).status).toBe(409);
  expect((await game.view()).logLength).toBe(3);
});

test("a laugh finds its card behind a long argument", async () => {
  const game = await newGame(4);
  await game.play(ANN);
  for (let said = 0; said < 70; said++) await game.request(BOB, "/chat", { text: "Hm." });
  await laugh(game, CLEO, THUMB);
  expect((await game.log()).at(-1)).toMatchObject({ type: "react", to: 2 });
});

test("wins and colours follow their players through rematches", async () => {
  const first = await newGame(3, { options: { rowsToWin: 1 } });
  const { winners, seats, series } = await first.finish();
  expect(series).toEqual({ games: 1, wins: seats.map((_, seat) => +winners.includes(seat)) });
  const second = await first.rematch([BOB, CLEO, ANN]);
  second.groupSecret = (await second.view(0)).groupSecret;
  const after = await second.finish();
  const winsOf = ({ name }) =>
    [seats[winners[0]], after.seats[after.winners[0]]].filter((one) => one.name === name).length;
  expect(after.series).toEqual({ games: 2, wins: after.seats.map(winsOf) });
  expect(after.seats.map(({ colour }) => colour)).toEqual([BOB, CLEO, ANN]);
});

describe("bots", () => {
  const tryOut = () => newGame(1, { bots: 2, pace: "live", options: { tryOut: true } });

  async function playPun(game) {
    const { tip } = (await game.view(ANN)).table;
    return game.play(ANN, { card: tip.card, end: "small" });
  }

  test("laugh at the pun that a newcomer is dealt", async () => {
    const game = await tryOut();
    await playPun(game);
    await game.pass(2 * SECOND);
    expect((await game.view(ANN)).news.at(-1).text).toMatch(/^Dill laughed at (Rocket|Star)/);
  });

  test("wait while a person is writing, and go on when it is sent", async () => {
    const game = await tryOut();
    const { version } = await playPun(game);
    for (const _ of [1, 2, 3]) {
      await game.request(ANN, "/writing", {});
      await game.pass(10 * SECOND);
    }
    expect((await game.view()).version).toBe(version);
    await game.request(ANN, "/writing", {});
    await game.request(ANN, "/chat", { text: "Get it?" });
    await game.pass(1200);
    expect((await game.view()).version).toBe(version + 2);
  });

  test("wait two minutes at most, and not for a watcher", async () => {
    const game = await tryOut();
    await game.move(ANN, { type: "exchange", cards: [] });
    expect((await game.request(GROUP, "/writing", {})).status).toBe(403);
    const deadline = Date.now() + 125 * SECOND;
    while (Date.now() < deadline) {
      await game.request(ANN, "/writing", {});
      await game.pass(4 * SECOND);
    }
    expect((await game.log())[2]).toMatchObject({
      seat: BOB,
      type: expect.stringMatching(/play|exchange/),
    });
  });
});
