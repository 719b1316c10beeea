import { expect, test } from "vitest";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

test("a leaver's open card is discarded, and their held move dropped", () => {
  const game = new Position(4).play(CLEO, { early: true, row: 1 }).play(ANN);
  const { card } = game.table.open;
  game.setRole(ANN, "gone").setRole(CLEO, "gone");
  expect(game.log.at(-1)).toBe(`${card} is out, because a player left.`);
  expect([game.state.discards, game.table.ready, game.table.toCome]).toEqual([
    [card],
    [],
    [BOB, DEV],
  ]);
});

test("a round whose starter leaves ends in their place, with the next largest card", () => {
  const game = new Position(4).startRound().setRole(CLEO, "gone");
  expect(game.table).toMatchObject({ round: { leader: BOB }, toCome: [DEV, ANN, BOB] });
  expect(game.passRound().table).toMatchObject({ won: [0, 1, 0, 0], turn: DEV });
});

test("a challenged player who is away is not waited for", () => {
  const game = new Position(3).play(ANN).setRole(ANN, "away").challenge(BOB);
  expect([game.table.open.phase, game.waitingOn]).toEqual(["vote", [BOB, CLEO]]);
});

test.each([
  [["player", "player", "bot"], ANN, [BOB]],
  [["player", "bot", "bot"], ANN, [BOB, CLEO]],
  [["bot", "player", "bot"], ANN, [BOB]],
])("among %j, the card of seat %i is judged by %j", (roles, seat, judges) => {
  expect(new Position(roles).play(seat).table.open.judges).toEqual(judges);
});
