import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { ANN, create, newGame, request } from "./client.ts";

const some = (count) => range(count).map((n) => `Thing ${n}`);

test.each([
  [{ onlyOurWords: true }, "options.words has too few words: 3 players need at least 19"],
  [{ words: some(18), onlyOurWords: true }, "and it has 18."],
  [{ words: some(2001) }, "options.words must hold at most 2000 words."],
  [
    { words: Array(600).fill("👨‍👩‍👧‍👦".repeat(40)) },
    "options.words must be at most 512 KiB in all.",
  ],
  [{ words: ["Fine", "x".repeat(41)] }, "options.words.1 must be at most 40 characters."],
  [{ words: ["Bell\u0007"] }, "options.words.0 must not contain control characters."],
  [{ words: ["Two\nlines"] }, "options.words.0 must not contain a line break"],
  [{ words: [" \u200b"] }, "options.words.0 must not be blank."],
  [{ words: [7] }, "options.words.0 must be text."],
  [{ words: "Cat, Dog" }, "options.words must be a list."],
])("a bad word list is refused: %#", async (options, message) => {
  const { status, body } = await create({ options });
  expect([status, body.error.message]).toEqual([400, expect.stringContaining(message)]);
});

test("the longest list is dealt, and stays on the server", async () => {
  const words = some(2000).map((word) => word.padEnd(40, "語"));
  const game = await newGame(3, { options: { words, onlyOurWords: true } });
  const view = await game.view(ANN);
  expect(view.table).toMatchObject({ wordCount: 2000, drawPile: 1981 });
  expect(words).toEqual(expect.arrayContaining(view.table.hand));
  expect(view.options).not.toHaveProperty("words");
});

test("2,000 words of 40 emoji are taken, even with every character escaped", async () => {
  const words = range(2000).map((n) => "🥒".repeat(36) + n);
  const plain = JSON.stringify({ game: "pickle", players: ["Ann", "Bob"], options: { words } });
  const body = plain.replaceAll("🥒", "\\ud83e\\udd52");
  expect((await request("/games", { body })).status).toBe(201);
});

test.each([0, 1])(
  "what a change writes doesn't grow with the list (open seats: %i)",
  async (openSeats) => {
    async function written(count) {
      const words = some(count).map((word) => word.padEnd(40, "語"));
      const game = await newGame(3, { openSeats, options: { words, onlyOurWords: true } });
      const { lists } = await game.dump();
      await game.request(ANN, "/chat", { text: "Hello" });
      if (!openSeats)
        await game.move(ANN, {
          type: "exchange",
          cards: (await game.view(ANN)).table.hand.slice(2),
        });
      const after = await game.dump();
      expect(after.lists).toEqual(lists);
      return after.sheet[0][1].length;
    }
    expect(await written(2000)).toBeLessThan((await written(250)) + 100);
  },
);

test("a long pile keeps every card through reshuffles and restarts", async () => {
  const words = some(60).map((word) => word + "👨‍👩‍👧‍👦".repeat(30));
  const game = await newGame(2, { options: { words, onlyOurWords: true } });
  const seen = new Set();
  for (const turn of range(40)) {
    const { table } = await game.view(turn % 2);
    expect(table.drawPile).toBe(46);
    for (const card of [...table.hand, ...table.rows.flat()]) seen.add(card);
    await game.move(turn % 2, { type: "exchange", cards: table.hand.slice(0, 3) });
    if (turn % 3 === 0) await game.evict();
  }
  expect([...seen].sort()).toEqual(words.sort());
  expect((await game.dump()).lists.length).toBeLessThanOrEqual(3);
});
