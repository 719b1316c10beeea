import { expect, test } from "vitest";
import { range } from "../../shared/list.ts";
import { ANN, create, newGame } from "./client.ts";

const some = (count) => range(count).map((n) => `Thing ${n}`);

test.each([
  [{ onlyOurWords: true }, "options.words has too few words: 3 players need at least 19"],
  [{ words: some(18), onlyOurWords: true }, "and it has 18."],
  [{ words: some(2001) }, "options.words must hold at most 2000 words."],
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
