import { expect, test } from "vitest";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

const OUT = { sitOut: true };

/** Cleo has started a round and leads it. Dev goes first. */
const round = () => new Position(4).startRound();

test("whoever sits out is neither a judge nor waited for", () => {
  const game = round().pass(DEV, OUT).pass(BOB, { early: true }).play(ANN);
  expect(game.table.open.judges).toEqual([BOB, CLEO]);
  expect(game.waitingOn).toEqual([BOB, CLEO]);
  expect(game.table.round.sittingOut).toEqual([DEV]);
  expect(game.log).toContain("Dev passed, and is sitting this round out.");
});

test("a pass that is only held takes nobody off the judges", () => {
  const game = round()
    .pass(BOB, { ...OUT, early: true })
    .play(DEV);
  expect(game.table.open.judges).toEqual([ANN, BOB, CLEO]);
});

test("they may challenge but not give a thumb, and are called back for the vote", () => {
  const game = round().pass(DEV, OUT).play(ANN);
  expect(game.view(DEV).legal).toEqual(["challenge"]);
  expect(() => game.vote(DEV)).toThrow("not_now: You are sitting this round out");
  expect(game.challenge(DEV).defend().waitingOn).toEqual([BOB, CLEO, DEV]);
});

test("whoever led before the card still judges it", () => {
  const game = new Position(4).lay().lay().lay({ end: "small" });
  expect(game.table.round).toMatchObject({ starter: CLEO, leader: BOB });
  game.state.round.sittingOut = [BOB, ANN];
  expect(game.play(DEV).table.open.judges).toEqual([BOB, CLEO]);
});

test("if no judge would be left, everyone judges", () => {
  const game = round().pass(DEV, OUT).pass(ANN, OUT).pass(BOB, OUT).play(CLEO);
  expect(game.table.open.judges).toEqual([ANN, BOB, DEV]);
});

test("it lasts one round", () => {
  const game = round().pass(DEV, OUT).passRound().lay();
  expect(game.play(ANN).table.open.judges).toEqual([BOB, CLEO, DEV]);
});
