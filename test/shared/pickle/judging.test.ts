import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, EVE, FAY, Position } from "./position.ts";

describe("an unchallenged card", () => {
  test.each([
    [2, 1],
    [3, 1],
    [4, 2],
    [5, 2],
    [6, 3],
  ])("among %i players stands at %i thumbs up", (players, needed) => {
    const game = new Position(players).play(ANN);
    for (let seat = 1; seat < needed; seat++) game.vote(seat);
    expect(game.verdict).toBeUndefined();
    expect(game.vote(needed).verdict).toBe("stands");
  });

  test("stands when nobody objects in time", () => {
    const game = new Position(4).play(ANN).wait(DAY - 1);
    expect(game.verdict).toBeUndefined();
    expect(game.wait(1).verdict).toBe("stands");
  });

  test("as a second or third card, stands on one thumb after the grace", () => {
    const game = new Position(4).play(ANN).vote(DEV);
    expect(game.deadline).toBe(HOUR);
    expect(game.wait(HOUR).verdict).toBe("stands");
    game.play(BOB).wait(2 * HOUR);
    expect(game.table.open).not.toBeNull();
    expect(game.vote(ANN).table.open).toBeNull();
  });

  test("gets no grace if it could take the row", () => {
    const game = new Position(4).lay().lay().play(CLEO).vote(ANN);
    expect(game.deadline).toBe(DAY);
    expect(game.accept().play(DEV).vote(BOB).deadline).toBe(DAY);
  });

  test("with everyoneJudges, waits for every thumb or the whole vote time", () => {
    const game = new Position(4, { everyoneJudges: true }).play(ANN).vote(BOB).vote(CLEO);
    expect([game.verdict, game.deadline]).toEqual([undefined, DAY]);
    expect(game.vote(DEV).verdict).toBe("stands");
  });

  test.each([
    ["a thumbs down", (game) => game.vote(BOB, false), "not_now"],
    ["its player's thumb", (game) => game.vote(ANN), "against_rules"],
    ["its player's challenge", (game) => game.challenge(ANN), "against_rules"],
    ["a defence", (game) => game.defend(), "not_now"],
    ["conceding", (game) => game.concede(), "not_now"],
    [
      "a thumb for another card",
      (game) => game.send(BOB, { type: "vote", play: 9, fits: true }),
      "stale",
    ],
  ])("refuses %s", (_, move, why) => {
    expect(() => move(new Position(4).play(ANN))).toThrow(why);
  });

  test("waits on the next player, and on the silent judges once that move is held", () => {
    const game = new Position(6).play(ANN);
    expect(game.waitingOn).toEqual([BOB]);
    expect(game.play(BOB).vote(DEV).waitingOn).toEqual([CLEO, EVE, FAY]);
  });
});

describe("a challenge", () => {
  const challenged = (players = 4) => new Position(players).play(ANN).challenge(BOB);

  test("clears every thumb and waits for the defence", () => {
    const game = new Position(6).play(ANN).vote(CLEO).vote(DEV).challenge(BOB);
    expect(game.table.open).toMatchObject({ phase: "defence", thumbs: Array(6).fill(null) });
    expect(game.waitingOn).toEqual([ANN]);
  });

  test("allows no thumbs down before the defence, and counts thumbs up only after it", () => {
    const game = challenged().vote(CLEO).vote(DEV);
    expect(() => game.vote(BOB, false)).toThrow("not_now");
    expect(game.verdict).toBeUndefined();
    expect(game.defend().verdict).toBe("stands");
  });

  test("can be joined, which takes back only the joiner's thumb and keeps the clock", () => {
    const game = challenged().wait(HOUR).vote(CLEO).vote(DEV).challenge(CLEO, "Too big.");
    expect(game.table.open.thumbs).toEqual([null, null, null, true]);
    expect(game.deadline).toBe(DAY);
  });

  test("takes one reason, however often it is sent", () => {
    const game = challenged().challenge(BOB).challenge(BOB, "Too big.").challenge(BOB, "Too big.");
    expect(game.table.open.challenges).toEqual([{ seat: BOB, reason: "Too big." }]);
    expect(game.events.slice(2).map(({ type }) => type)).toEqual(["challenge", "reason"]);
    expect(() => game.challenge(BOB, "And wet.")).toThrow("one reason");
  });

  test("is closed to joiners and to a second defence once the vote opens", () => {
    const game = challenged().defend();
    expect(() => game.challenge(CLEO)).toThrow("not_now");
    expect(() => game.defend()).toThrow("not_now");
    expect(() => game.concede(BOB)).toThrow("against_rules");
    expect(game.waitingOn).toEqual([BOB, CLEO, DEV]);
  });

  test("goes to the vote after silence, with a fresh clock", () => {
    const game = challenged().wait(3 * DAY);
    expect([game.table.open.phase, game.deadline]).toEqual(["vote", 4 * DAY]);
  });

  test.each([
    ["before", (game) => game],
    ["after", (game) => game.defend()],
  ])("conceding %s the defence discards the card and ends the turn", (_, go) => {
    const game = go(challenged());
    const { card } = game.table.open;
    game.concede();
    expect(game.table).toMatchObject({ open: null, turn: BOB, handSizes: [5, 5, 5, 5] });
    expect([game.table.rows[0].length, game.state.discards]).toEqual([1, [card]]);
  });

  // Bob is the challenger. "y" is a thumbs up, "n" a thumbs down and "-" silence.
  test.each([
    ["y", "stands", "stands"],
    ["n", "falls", "falls"],
    ["-", undefined, "falls"],
    ["ny", "stands", "stands"],
    ["nn", "falls", "falls"],
    ["n-", undefined, "falls"],
    ["-y-", undefined, "stands"],
    ["-yn", undefined, "falls"],
    ["y--", undefined, "stands"],
    ["nn-", "falls", "falls"],
    ["nnyy", "stands", "stands"],
    ["nny-", undefined, "falls"],
    ["nnyy-", undefined, "stands"],
    ["nnn--", "falls", "falls"],
  ])("thumbs %s: %s at once, %s by the deadline", (thumbs, atOnce, byDeadline) => {
    const game = challenged(thumbs.length + 1).defend();
    for (const [judge, thumb] of [...thumbs].entries()) {
      if (thumb !== "-") game.vote(judge + 1, thumb === "y");
    }
    expect(game.verdict).toBe(atOnce);
    expect(game.wait(DAY).verdict).toBe(byDeadline);
  });

  test("a judge may change their thumb until the card is settled", () => {
    const game = challenged().defend().vote(CLEO, false).vote(CLEO, true);
    expect(game.vote(DEV).verdict).toBe("stands");
  });
});
