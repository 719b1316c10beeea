// The rules that the FAQ leaves open, and the refusals.
import { describe, expect, test } from "vitest";
import { mean } from "../../../shared/games/mean/index.ts";
import { parse } from "../../../shared/text/schema.ts";
import { ANN, BOB, CLEO, PILES, Position, setUp } from "./position.ts";

describe("the deal", () => {
  test.each([
    [2, 1, 32],
    [4, 1, 22],
    [5, 2, 71],
    [8, 2, 56],
  ])("%i players get %i deck(s), which leaves %i to draw", (players, decks, drawDeck) => {
    const { options, table } = mean.view(setUp(players).state, ANN);
    expect(options).toEqual({ decks, handSize: 5, meanToClear: 4, stuck: "playArea" });
    expect(parse(mean.options, options), "they can deal a rematch").toEqual(options);
    expect(table).toMatchObject({ drawDeck, turn: ANN, handSizes: Array(players).fill(5) });
    expect(table.piles.map(({ size }) => size)).toEqual([3, 3, 3, 3]);
  });

  test("it may use every card, but no more", () => {
    expect(setUp(7, { decks: 1, handSize: 6 }).state.drawDeck).toEqual([]);
    expect(setUp(8, { decks: 1, handSize: 6 }).error.message).toMatch(/decks.*60 cards.*54/);
  });
});

describe("a play", () => {
  test.each([
    [1, "down", "up"],
    [12, "up", "down"],
    [1, undefined, "up"],
    [3, "up", "up"],
    [10, "down", "down"],
  ])("a %i on a blank Play Area, asked to go %s, goes %s", (card, direction, result) => {
    const game = new Position({ hands: [[card, 2], [5]] });
    expect(game.play(card, { direction }).table.direction).toBe(result);
  });

  test("two 10s reverse the direction once", () => {
    const game = new Position({ hands: [[10, 10, 2], [5]], playArea: [4] }).play(10, { count: 2 });
    expect(game.told).toEqual(["Ann played two 10s. Now it’s Going Down."]);
  });

  test.each([
    [6, { owed: 1 }],
    [10, { direction: "down" }],
    [8, { handSizes: [3, 1] }],
  ])("a Wild as a %i does what that card does", (as, table) => {
    const game = new Position({
      hands: [
        ["wild", 2],
        [5, 5, 5],
      ],
      playArea: [4],
    });
    expect(game.play("wild", { as, swapWith: BOB }).table).toMatchObject(table);
  });

  test("fields that a card has no use for are ignored", () => {
    const game = new Position({ hands: [[7, 2], [5]], playArea: [4] });
    game.play(7, { as: 12, direction: "down", swapWith: 99 });
    expect(game.told).toEqual(["Ann played a 7."]);
  });

  test("a run that was interrupted starts again", () => {
    const game = new Position({ hands: [[3, 1], [5]], playArea: [3, 3, 3, 2] });
    expect(game.play(3).table).toMatchObject({ toClear: 3, turn: BOB });
  });

  test("the hand refills before a swap, and a large hand draws nothing", () => {
    const game = new Position({
      hands: [[8], [2, 2, 2, 9, 9, 9], [5]],
      playArea: [4],
      drawDeck: [1, 9, 9, 9, 9, 9, 9, 9],
    });
    expect(game.play(8, { swapWith: BOB }).hand(BOB)).toEqual([9, 9, 9, 9, 9]);
    game.state.turn = ANN;
    expect(game.play(9).table).toMatchObject({ handSizes: [5, 5, 1], drawDeck: 3 });
  });

  test.each([6, 8])("a last %i wins, and nothing more happens", (card) => {
    const game = new Position({ hands: [[card], [5]], playArea: [card, card, card] });
    game.play(card, { swapWith: BOB });
    expect(game.events.map(({ type }) => type)).toEqual(["play", "over"]);
    expect(game.table).toMatchObject({ handSizes: [0, 1], owed: 0, turn: null, graveyard: 0 });
    expect([mean.winners(game.state), game.view(BOB).legal]).toEqual([[ANN], []]);
    expect(game.attempt({ type: "auto", on: true }).error.code).toBe("game_over");
  });
});

describe("a punishment", () => {
  const owing = (owed, rest) =>
    new Position({ hands: [[6, 11], [5]], playArea: Array(owed).fill(6), owed, ...rest });

  test("it is passed on whole, or taken by choice", () => {
    expect(owing(2).view(ANN).legal).toEqual(["play", "take", "auto"]);
    expect(owing(2).play(6).table).toMatchObject({ owed: 3, turn: BOB });
    expect(owing(2).take().table).toMatchObject({ owed: 0, turn: BOB, toClear: 2 });
  });

  test("the piles picked come first, and the rest from the left", () => {
    const game = owing(2).take([2]);
    expect(game.hand(ANN)).toEqual([2, 2, 2, 6, 7, 7, 7, 11]);
    expect(game.table.piles.map(({ top }) => top)).toEqual([4, 9]);
  });

  test("new piles are dealt midway through it", () => {
    const game = owing(3, { piles: [PILES[3]] }).take([0]);
    expect(game.hand(ANN)).toEqual([6, 6, 6, 9, 9, 9, 11]);
    expect(game.table).toMatchObject({ playArea: [], piles: [{ top: 6, size: 1 }] });
  });
});

describe("a player who can't play", () => {
  const stuck = (rest) => new Position({ hands: [[2], [5]], playArea: [7, 9], ...rest });

  test("picks up the Play Area, where a Wild becomes wild again", () => {
    const game = new Position({ hands: [["wild", 1], [2]], playArea: [7] }).play("wild", { as: 9 });
    expect(game.move({ type: "pickUp" }).hand(BOB)).toEqual([2, 7, "wild"]);
    expect(game.table).toMatchObject({ playArea: [], direction: null, turn: ANN });
  });

  test("takes one pile instead under the house rule, and the Play Area stays", () => {
    const game = stuck({ options: { stuck: "pile" } });
    expect(game.view(ANN).legal).toEqual(["take", "auto"]);
    expect(game.take([1]).hand(ANN)).toEqual([2, 4, 4, 4]);
    expect(game.table).toMatchObject({ playArea: [{ card: 7 }, { card: 9 }], turn: BOB });
  });

  test("under the house rule, loses the Play Area only to make new piles", () => {
    const game = stuck({ options: { stuck: "pile" }, piles: [] }).take();
    expect(game.table).toMatchObject({ playArea: [], piles: [{ size: 1 }], handSizes: [2, 1] });
  });
});

describe("refusals", () => {
  const play = (card, rest) => ({ type: "play", card, count: 1, ...rest });
  const owing = { playArea: [6], owed: 1 };

  test.each([
    ["an old step", {}, play(9, { step: 3 }), "stale", "moved on"],
    ["another's turn", { turn: CLEO }, play(9), "not_your_turn", "your turn"],
    ["a card not held", {}, play(11), "not_in_hand", "an 11."],
    ["the wrong way", {}, play(2), "against_rules", "Going Up, so you need 7 or higher"],
    ["a Wild the wrong way", {}, play("wild", { as: 6 }), "against_rules", "7 or higher"],
    ["a Wild with no value", {}, play("wild"), "against_rules", "“as”"],
    ["a fifth card", { playArea: [] }, play(9, { count: 5 }), "against_rules", "four 9s"],
    ["no partner", {}, play(8), "against_rules", "swapWith"],
    ["a swap with oneself", {}, play(8, { swapWith: ANN }), "against_rules", "swapWith"],
    ["a swap with nobody", {}, play(8, { swapWith: 3 }), "against_rules", "swapWith"],
    ["a needless pick-up", {}, { type: "pickUp" }, "against_rules", "must play"],
    ["a needless take", {}, { type: "take" }, "against_rules", "must play"],
    ["a take when stuck", { hands: [[2], [5]] }, { type: "take" }, "against_rules", "Pick up"],
    ["dodging a debt", owing, play(9), "against_rules", "You owe 1 pile"],
    ["a pick-up in debt", owing, { type: "pickUp" }, "against_rules", "Punishment Piles"],
    ["too many piles", owing, { type: "take", piles: [0, 1] }, "against_rules", "1 pile"],
    ["a missing pile", owing, { type: "take", piles: [4] }, "against_rules", "no pile 4"],
  ])("%s", (_, position, move, code, words) => {
    const hands = [[2, 8, 9, 9, 9, 9, 9, "wild"], [5], [5]];
    const { error } = new Position({ hands, playArea: [7], ...position }).attempt(move, ANN);
    expect(error).toEqual({ code, message: expect.stringContaining(words) });
  });
});

test("a third player and the log learn nothing from a swap or a face-down card", () => {
  const seenByCleo = (secret) => {
    const hands = [[8, secret], [secret, secret, 6], [1]];
    const game = new Position({ hands, playArea: [6], piles: [[secret, secret, 2]] });
    const sights = [];
    const look = () => sights.push(game.events, game.view(CLEO), mean.waits(game.state));
    look(game.play(8, { swapWith: BOB }));
    game.state.owed = 1;
    look(game.take());
    return sights;
  };
  expect(seenByCleo(4)).toEqual(seenByCleo("wild"));
});
