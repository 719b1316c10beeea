import { expect, test } from "vitest";
import { DAY } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, create, GROUP, newGame, START } from "./client.ts";
import { MEAN_PHASES, stackHands } from "./mean-phases.ts";

test("a new game shows each player their own hand, and the group none", async () => {
  const game = await newGame(3, { game: "mean" });
  const [ann, bob, group] = await Promise.all([ANN, BOB, GROUP].map((seat) => game.view(seat)));
  expect(ann).toMatchObject({
    game: "mean",
    options: { decks: 1, handSize: 5, meanToClear: 4, stuck: "playArea" },
    waitingOn: [ANN],
    deadline: START + 2 * DAY,
    legal: ["play", "auto"],
    table: { handSizes: [5, 5, 5], playArea: [], direction: null, owed: 0, drawDeck: 27, step: 0 },
  });
  expect([bob.table.hand.length, bob.table.playable, bob.legal]).toEqual([5, [], ["auto"]]);
  expect([group.table.hand, group.table.playable, group.legal]).toEqual([[], [], []]);
  expect((await create({ game: "mean", options: ann.options })).status).toBe(201);
});

test.each([
  [{ options: { decks: 3 } }, "options.decks must be 1 or 2"],
  [{ options: { handSize: 11 } }, "options.handSize must be a whole number from 3 to 10"],
  [{ options: { meanToClear: 5 } }, "options.meanToClear must be 4 or 6"],
  [{ options: { stuck: "skip" } }, "options.stuck"],
  [{ options: { story: true } }, "options.story is not a known field"],
  [{ players: [..."ABCDE"], options: { decks: 1, handSize: 9 } }, "options.decks is too few"],
  [{ players: [..."ABCDEFGHI"] }, "2 to 8"],
])("%j is refused by name", async (details, words) => {
  const { status, body } = await create({ game: "mean", ...details });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(words)]);
});

test.each([
  [{ type: "play", step: 0, card: 13, count: 1 }, "move.card must be a whole number from 1 to 12"],
  [{ type: "play", step: 0, card: 2, count: 0 }, "move.count"],
  [{ type: "play", step: 0, card: "wild", count: 1, as: 1.5 }, "move.as"],
  [{ type: "take", step: 0, piles: [1, 1] }, "move.piles must not name a pile twice"],
  [{ type: "pickUp" }, "move.step is missing"],
])("the move %j is malformed", async (move, words) => {
  const { status, body } = await (await newGame(2, { game: "mean" })).send(ANN, move);
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(words)]);
});

test("a play sent twice counts once, even when its player goes again", async () => {
  const game = await newGame(2, { game: "mean", options: { decks: 2 } });
  await stackHands(game, [7, 7, 7, 7, 7]);
  const move = { type: "play", step: 0, card: 7, count: 4, direction: "up" };
  await game.move(ANN, move);
  const { status, body } = await game.send(ANN, { ...move, count: 1 });
  expect([status, body.error.code]).toEqual([409, "stale"]);
  expect(body.view.table).toMatchObject({ step: 1, turn: ANN, graveyard: 4 });
});

test("the alarm makes a late player take what they owe", async () => {
  const game = await MEAN_PHASES["mean-owing"]();
  await game.evict();
  await game.pass(2 * DAY);
  expect((await game.log()).slice(1, 4).map(({ text }) => text)).toEqual([
    "Ann played two MEAN! cards. Now it’s Going Up.",
    "Bob ran out of time, so the game chose the move.",
    "Bob took 2 Punishment Piles: 6 cards.",
  ]);
});

test("opting in to forced moves plays one at once", async () => {
  const game = await MEAN_PHASES["mean-stuck-on-a-wild"]();
  const { table, waitingOn } = await game.move(BOB, { type: "auto", on: true });
  expect([table.hand.at(-1), table.auto, waitingOn]).toEqual(["wild", true, [CLEO]]);
});

test("a game that nobody plays goes to sleep, and can be woken and finished", async () => {
  const game = await MEAN_PHASES["mean-asleep"]();
  expect(await game.view()).toMatchObject({ asleep: true, deadline: null });
  const { winners, table } = await game.finish();
  expect(table.handSizes[winners[0]]).toBe(0);
});
