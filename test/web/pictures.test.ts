import { expect, test } from "vitest";
import { resultHeading } from "../../web/games/pickle/story/pictures.ts";

test.each([
  [[], "Nobody won"],
  [[1], "Bob won!"],
  [[0, 1], "Ann and Bob shared the win!"],
])("the picture of a game won by %j is headed %s", (winners, heading) => {
  expect(resultHeading({ seats: [{ name: "Ann" }, { name: "Bob" }], winners })).toBe(heading);
});
