import { describe, expect, test } from "vitest";
import { HOUR, PACES } from "../../../shared/base/time.ts";
import { mean } from "../../../shared/games/mean/index.ts";
import { ANN, BOB, CLEO, Position } from "./position.ts";

const keyOf = (game) => mean.waits(game.state)[0].key;

describe("when the clock runs out", () => {
  test.each([
    ["the nearest card above", [2, 9, 9, 11, "wild"], { playArea: [7] }, "played a 9."],
    ["the nearest card below", [2, 5, 9], { playArea: [7], direction: "down" }, "played a 5."],
    ["the lowest card on a blank", [10, 11], {}, "played a 10. Now it’s Going Up."],
    ["a 12 on a blank", [12, "wild"], {}, "played a 12. Now it’s Going Down."],
    ["a Wild copies the top", [2, "wild"], { playArea: [7] }, "played a Wild as a 7."],
    ["a Wild going down", [9, "wild"], { playArea: [7], direction: "down" }, "a Wild as a 7."],
    ["a Wild on a blank", ["wild", "wild"], {}, "played a Wild as a 1."],
    ["an 8 swaps with the next seat", [8, 2], { playArea: [7] }, "swapped hands with Bob"],
    ["a debt is taken", [6, 2], { playArea: [6], owed: 1 }, "took 1 Punishment Pile"],
    ["a pick-up", [2], { playArea: [7] }, "picked up 1 card"],
    ["a pile when stuck", [2], { playArea: [7], options: { stuck: "pile" } }, "took 1"],
  ])("%s", (_, hand, position, words) => {
    const game = new Position({ hands: [hand, [5], [5]], ...position }).timeOut();
    expect(game.told[0]).toMatch("Ann ran out of time");
    expect(game.told.at(-1)).toMatch(words);
    expect(game.table).toMatchObject({ turn: BOB, step: 1 });
  });

  test("going again is a new turn, with its own clock and its own notice", () => {
    const game = new Position({ hands: [[7, 2], [5]], playArea: [7, 7, 7] });
    const key = keyOf(game);
    const clock = mean.clock(game.timeOut().state, game.context);
    expect(clock).toEqual({ name: "turn", from: 48 * HOUR, at: 96 * HOUR, turn: ANN });
    expect(keyOf(game)).not.toBe(key);
  });

  test("a live game has no clock", () => {
    const { state, context } = new Position({ hands: [[2], [5]] });
    expect(mean.clock(state, { ...context, pace: PACES.live })).toBeNull();
  });
});

describe("forced moves", () => {
  const bobHolding = (hand) => new Position({ hands: [[6, 9, 1], hand, [5]], playArea: [4] });

  test("wait for a player who has not opted in, or has opted out", () => {
    expect(bobHolding([2]).play(9).table.turn).toBe(BOB);
    expect(bobHolding([2]).auto(BOB).auto(BOB, false).play(9).table.turn).toBe(BOB);
  });

  test.each([
    [9, "Bob couldn’t play, and picked up 2 cards."],
    [6, "Bob took 1 Punishment Pile: 3 cards."],
  ])("are made after a %i for one who has, and the log says so", (card, result) => {
    const game = bobHolding([2]).auto(BOB).play(card);
    expect(game.told.slice(1)).toEqual(["Bob had no choice, so the move was automatic.", result]);
    expect(game.table).toMatchObject({ turn: CLEO, step: 2 });
  });

  test.each([6, "wild"])("a punishment with a %s in hand is a choice", (card) => {
    expect(bobHolding([card]).auto(BOB).play(6).table.turn).toBe(BOB);
  });

  test("opting in while stuck moves at once", () => {
    expect(bobHolding([2]).play(9).auto(BOB).table.turn).toBe(CLEO);
  });

  test("opting in shows to nobody else, and restarts no clock", () => {
    const game = bobHolding([2]);
    const outside = () => [
      game.view(BOB),
      game.view(null),
      keyOf(game),
      mean.clock(game.state, game.context),
    ];
    const seen = outside();
    game.context.now += HOUR;
    expect([game.auto(ANN).events, game.view(ANN).table.auto]).toEqual([[], true]);
    expect(outside()).toEqual(seen);
  });

  test("the choice doesn't pass to whoever takes over the seat", () => {
    const game = bobHolding([2]).auto(BOB).setRole(BOB, "gone").setRole(BOB, "player");
    expect(game.view(BOB).table.auto).toBe(false);
  });
});

describe("coming and going", () => {
  const three = () => new Position({ hands: [[6, 8, 1], [2, 2], [5]], playArea: [4] });

  test.each(["away", "gone"])("a seat that is %s is skipped, and keeps its cards", (role) => {
    const game = three().setRole(BOB, role).play(6);
    expect(game.table).toMatchObject({ turn: CLEO, owed: 1 });
    expect(game.attempt({ type: "auto", on: true }, BOB).error.code).toBe("not_now");
    expect(game.setRole(BOB, "bot").hand(BOB)).toEqual([2, 2]);
  });

  test("leaving on your turn passes it on, and coming back to it is a new notice", () => {
    const game = three();
    const key = keyOf(game);
    expect(game.setRole(ANN, "away").table.turn).toBe(BOB);
    game.setRole(ANN, "player").setRole(CLEO, "away").setRole(BOB, "away");
    expect(game.table.turn).toBe(ANN);
    expect(keyOf(game)).not.toBe(key);
  });

  test("a debt is paid on the way out", () => {
    const game = three().play(6).setRole(BOB, "away");
    expect(game.table).toMatchObject({ turn: CLEO, owed: 0, handSizes: [2, 5, 1] });
  });

  test("a MEAN! with everyone else away hits nobody", () => {
    const game = three().setRole(BOB, "away").setRole(CLEO, "away").play(6);
    expect(game.table).toMatchObject({ turn: ANN, owed: 0, handSizes: [2, 2, 1] });
  });

  test("an 8 can take the hand of someone away, but not of someone gone", () => {
    const game = three().setRole(BOB, "gone").setRole(CLEO, "away");
    expect(game.refusal(8, { swapWith: BOB }).code).toBe("against_rules");
    expect(game.play(8, { swapWith: CLEO }).hand(ANN)).toEqual([5]);
  });

  test("the last seat that can win does", () => {
    const game = three().setRole(ANN, "gone").setRole(CLEO, "gone");
    expect(mean.winners(game.state)).toEqual([BOB]);
    expect(game.told).toEqual(["Bob is the last one here, and won the game!"]);
  });
});
