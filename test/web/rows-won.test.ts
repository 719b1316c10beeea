import { expect, test } from "vitest";
import { rowsWonIn } from "../../web/games/pickle/story/rows-won.ts";
import { ANN, BOB, Position } from "../shared/pickle/position.ts";

test("each card goes to the row that it was played on, with its argument", () => {
  const game = new Position(2);
  game.play(ANN, { row: 0 }).challenge(BOB, "No.").concede();
  game.play(BOB, { row: 1 }).challenge(ANN).defend().vote(ANN);
  game.lay({ row: 2 }).startRound().passRound().startRound().passRound();
  const { won, others } = rowsWonIn([{ type: "chat", play: 1 }, ...game.events]);
  const outline = ({ play, said, verdict }) =>
    [play.play, ...said.map(({ type }) => type), verdict.type].join(" ");
  expect(won.map((row) => row.map(outline))).toEqual([
    ["1 challenge falls", "4 stands", "5 stands", "6 stands"],
    ["7 stands", "8 stands", "9 stands"],
  ]);
  expect(others.map(outline)).toEqual(["2 challenge defend stands"]);
});
