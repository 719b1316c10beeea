import { describe, expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { daily } from "../../../shared/games/daily/index.ts";
import { TWISTS } from "../../../shared/games/daily/twists.ts";
import { deckFor } from "../../../shared/nouns/deck.ts";
import { sureFit } from "../../../shared/nouns/fits.ts";
import { inWords } from "../../support/in-english.ts";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

const FOUR = [ANN, BOB, CLEO, DEV];

function fits({ card, end }, played) {
  return !!(end === "small" ? sureFit(played, card, false) : sureFit(card, played, false));
}

/** Everyone plays, and Ann's card of the day before gets a pick. */
function dayWonByAnn(game) {
  if (game.state.entries.length > 0) game.vote(BOB, [ANN]);
  return game.day(...FOUR);
}

describe("a day", () => {
  test("odd days go bigger and even ones smaller, and each week starts with one new row", () => {
    const game = new Position(4);
    const days = range(15).map(() => {
      const { question, rows } = game.table();
      dayWonByAnn(game);
      return { ...question, rows };
    });
    expect(days.map(({ end }) => end[0]).join("")).toBe("lslslsllslslsll");
    for (const first of [0, 7, 14]) expect(days[first].rows).toEqual([[days[first].card]]);
    expect(days[0].text).toMatch(/^What can hold .+\?$/);
    expect(days[1].text).toMatch(/^What fits in .+\?$/);
  });

  test("a question is about the oldest row with room, and every hand is new and has a known fit", () => {
    const game = new Position(4);
    const deck = deckFor(game.state.options);
    let before = [];
    for (const _ of range(21)) {
      const { question, rows } = game.table();
      const room = rows.map((row) => {
        const card = row.at(question.end === "small" ? 0 : -1);
        return deck.filter((played) => fits({ ...question, card }, played)).length;
      });
      expect(room.findIndex((count) => count >= 15)).toBe(question.row);
      const hands = FOUR.map((seat) => game.table(seat).hand);
      expect(new Set([...hands.flat(), ...before]).size).toBe(28 + before.length);
      for (const hand of hands) expect(hand.some((card) => fits(question, card))).toBe(true);
      before = hands.flat();
      dayWonByAnn(game);
    }
  });

  test("when no card joins, the question isn't asked again", () => {
    const game = new Position(2).days(6, ANN, BOB);
    const questions = game.events
      .filter(({ type }) => type === "day")
      .map(({ question }) => question);
    expect([questions.length, new Set(questions).size]).toEqual([7, 7]);
  });

  test("no twist comes twice in four weeks, and there are at least forty", () => {
    const game = new Position(1).days(90, ANN);
    const twists = game.events.filter(({ type }) => type === "day").map(({ twist }) => twist);
    for (const from of range(60)) expect(new Set(twists.slice(from, from + 28)).size).toBe(28);
    expect(new Set(TWISTS.map((twist) => inWords(twist))).size).toBeGreaterThanOrEqual(40);
  });

  test("a choice can be changed, and a move for another day is stale", () => {
    const game = new Position(2).play(ANN);
    const card = game.table(ANN).hand[3];
    game.send(ANN, { type: "pass" }).play(ANN, { card }).day();
    expect(game.state.entries.map((entry) => entry.card)).toEqual([card]);
    for (const step of [1, 3]) expect(() => game.play(BOB, { step })).toThrow(/^stale/);
  });

  test("a blank is played once a week, is only shown, and has room", () => {
    const game = new Position(2).play(ANN, { blank: " Gran’s handbag " }).day();
    const { n } = game.entryOf(ANN);
    expect(game.table(BOB).guesses).toMatchObject([{ card: "Gran’s handbag", among: [] }]);
    expect(() => game.send(BOB, { type: "guess", n, card: "Ant" })).toThrow(/seen that card/);
    expect(() => game.play(ANN, { blank: "Sock" })).toThrow(/this week’s blank/);
    game.vote(BOB, [], [ANN]).day();
    expect(game.table().question).toMatchObject({ card: "Gran’s handbag", end: "large" });
    expect(game.days(4, BOB).table(ANN)).toMatchObject({ step: 7, hasBlank: false });
    expect(game.day(BOB).table(ANN).hasBlank).toBe(true);
  });

  test.each([
    [{ blank: " " }, /^malformed: blank/],
    [{ blank: "x".repeat(41) }, /^malformed: blank/],
    [{ card: undefined }, /“card” or “blank”/],
    [{ card: "Nothing at all" }, /^not_in_hand/],
    [{ preposition: "on" }, /^against_rules/],
  ])("a play with %o is refused", (details, why) => {
    expect(() => new Position(1).play(ANN, details)).toThrow(why);
  });
});

describe("judging", () => {
  test("a pick and a vote are a point each, once the day ends", () => {
    const game = new Position(4).day(...FOUR);
    const { card } = game.entryOf(CLEO);
    game.vote(ANN, [CLEO]).vote(BOB, [CLEO]).vote(CLEO, [ANN]);
    expect(game.table().scores).toEqual([0, 0, 0, 0]);
    const { scores, rows, results } = game.day().table();
    expect([scores, rows[0].at(-1), results.entries.length]).toEqual([[2, 1, 3, 0], card, 4]);
  });

  test("a tie goes to more laughs, and then to the lower number", () => {
    const winner = (game) =>
      game
        .day()
        .table()
        .results.entries.find(({ joins }) => joins);
    const tied = () => new Position(4).day(...FOUR).vote(CLEO, [ANN]);
    for (const laughedAt of [ANN, BOB])
      expect(winner(tied().vote(DEV, [BOB], [laughedAt])).seat).toBe(laughedAt);
    const game = tied().vote(DEV, [BOB]);
    const lower = Math.min(game.entryOf(ANN).n, game.entryOf(BOB).n);
    expect(winner(game).n).toBe(lower);
    expect(winner(new Position(4).day(...FOUR).vote(ANN, []))).toBeUndefined();
  });

  test("each player has the entries in an order of their own, which holds still", () => {
    const game = new Position(8).day(...range(8));
    const orders = () =>
      range(8).map((seat) =>
        game
          .table(seat)
          .entries.map(({ n }) => n)
          .join(),
      );
    const before = orders();
    expect(new Set(before).size).toBeGreaterThan(6);
    game.vote(ANN, [BOB]).play(BOB);
    expect(orders()).toEqual(before);
  });

  test("a guess is among four of that hand, is final, and is answered at once", () => {
    const game = new Position(3).play(ANN, { claim: "It folds." });
    const { hand } = game.table(ANN);
    game.day();
    const [asked] = game.table(BOB).guesses;
    expect(Object.keys(asked)).toEqual(["n", "seat", "among", "question"]);
    expect(asked.among.filter((card) => hand.includes(card))).toHaveLength(4);
    expect(asked.among).toContain(hand[0]);
    expect(() => game.vote(BOB, [], [ANN])).toThrow(/Guess at that card before/);
    game.guess(BOB, ANN, false);
    expect(game.table(BOB).guesses).toMatchObject([{ card: hand[0], claim: "It folds." }]);
    expect([game.table(CLEO).guesses, game.table(ANN).guesses]).toEqual([[asked], []]);
    expect(() => game.guess(BOB, ANN, true)).toThrow(/seen that card/);
    expect(() => game.guess(ANN, ANN, true)).toThrow(/seen that card/);
    expect(() => game.vote(BOB, [ANN])).toThrow(/^against_rules/);
    const { scores, results } = game.guess(CLEO, ANN, true).day().table();
    expect(scores).toEqual([1, 0, 1]);
    expect(results.guesses.map(({ seat, card }) => [seat, card === hand[0]])).toEqual([
      [BOB, false],
      [CLEO, true],
    ]);
  });
});

describe("a week", () => {
  test("closes after day 8, with the points of its own seven questions", () => {
    const game = new Position(4);
    for (const _ of range(7)) dayWonByAnn(game);
    expect(game.table()).toMatchObject({ step: 8, poster: null, scores: [6, 6, 0, 0] });
    const { poster, scores } = game.vote(CLEO, [ANN]).vote(DEV, [ANN]).day().table();
    expect(poster).toMatchObject({ week: 1, champions: [ANN], team: null, best: { seat: ANN } });
    expect(poster.scores.map(({ score }) => score)).toEqual([8, 6, 1, 1]);
    expect(poster.rows.flatMap((row) => row.slice(1))).toHaveLength(7);
    expect(scores).toEqual([0, 0, 0, 0]);
  });

  test("two are a team, with a best week to beat", () => {
    const game = new Position(3).day(ANN, BOB);
    const week = (rightDays) => {
      for (const day of range(7))
        game
          .guess(ANN, BOB, day < rightDays)
          .guess(BOB, ANN, false)
          .day(ANN, BOB);
      return game.table().poster;
    };
    expect(week(5)).toMatchObject({ champions: [], team: { right: 5, guesses: 14, best: 5 } });
    expect(week(2).team).toEqual({ right: 2, guesses: 14, best: 5 });
  });

  test("the streak counts days with two or more, and forgives two misses a week", () => {
    const streakAfter = (days) => {
      const game = new Position(2);
      for (const actors of days) game.day(...range(Number(actors)));
      return game.table().streak;
    };
    expect(["1222", "221202", "2212021", "21122222112"].map(streakAfter)).toEqual([3, 4, 0, 7]);
  });
});

describe("never a chore", () => {
  test("a day on which nobody acted is played again, and the third sleeps", () => {
    const game = new Position(3).day(ANN, BOB, CLEO);
    const { streak: _, ...before } = game.table(ANN);
    expect(range(3).map(() => game.day().last.sleeps)).toEqual([false, false, true]);
    expect(game.table(ANN)).toMatchObject(before);
  });

  test("after three days away a player hears only of posters, and after four weeks nothing", () => {
    const game = new Position(2).day(ANN, BOB);
    const heard = range(45).flatMap(() => {
      const keys = game.waits.filter(({ seat }) => seat === BOB).map(({ key }) => key);
      game.day(ANN);
      return keys;
    });
    expect(heard.join(" ")).toBe("day:2 day:3 day:4 week:1 week:2 week:3");
    expect(game.day(BOB).waits.map(({ seat }) => seat)).toEqual([ANN, BOB]);
  });

  test("a say takes two days of play, one of them in the last seven", () => {
    const game = new Position(2).day(ANN, BOB);
    const hasSay = () => daily.endless.isRegular(game.state, BOB);
    expect(hasSay()).toBe(false);
    game.day(BOB).days(6, ANN);
    expect(hasSay()).toBe(true);
    game.day(ANN);
    expect(hasSay()).toBe(false);
  });

  test("a place that was left is taken again, once nothing of its player's is on show", () => {
    const game = new Position(3).day(ANN, BOB, CLEO).setRoles(["player", "gone", "player"]);
    expect(daily.latecomers.nextSeat(game.state)).toBe(3);
    expect(daily.latecomers.nextSeat(game.days(2, ANN).state)).toBe(BOB);
  });
});
