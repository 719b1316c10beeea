import { describe, expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { shuffled } from "../../../shared/base/random.ts";
import { DAY } from "../../../shared/base/time.ts";
import { party } from "../../../shared/games/party/index.ts";
import { inWords } from "../../support/in-english.ts";
import { seeded } from "../../support/random.ts";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

describe("steps", () => {
  test("go smaller and bigger in turn, with two more rows each time that they go smaller", () => {
    const game = new Position(3);
    const seen = range(7).map((index) => {
      const { end, rows } = game.reach(index + 1).table;
      return `${end} ${rows.length}`;
    });
    expect(seen).toEqual([
      "small 4",
      "large 4",
      "small 6",
      "large 6",
      "small 8",
      "large 8",
      "null 8",
    ]);
    expect(game.view(ANN).legal).toEqual(["vote"]);
    const said = game.events
      .filter(({ type }) => type === "step")
      .map((event) => inWords(party.log.describe(event, [])));
    expect([said[0], said[5], said[6]]).toEqual([
      "Step 1 of 7: go smaller.",
      "Step 6 of 7: vote on 3 cards, then go bigger in the Pickle Round.",
      "Step 7 of 7: vote on 3 cards from the Pickle Round, for double points.",
    ]);
  });

  test("only the latest play counts, and cards leave the hand when the step closes", () => {
    const game = new Position(3);
    const [first, second, third, ...kept] = game.view(ANN).table.hand;
    game.play(ANN, { swap: kept }).play(ANN, { card: second, swap: [third] });
    expect(game.view(ANN).table.hand).toHaveLength(5);
    const { hand, entries } = game.pass(BOB).pass(CLEO).view(ANN).table;
    expect([hand.slice(0, 3), hand.length]).toEqual([[first, ...kept], 5]);
    expect(entries).toMatchObject([{ n: 1, card: second, yours: true }]);
    expect([game.view(ANN).table.picks, game.view(ANN).legal]).toEqual([1, ["vote"]]);
  });

  test.each([
    [7, 1],
    [8, 2],
    [15, 2],
    [16, 3],
    [30, 3],
  ])("%i entries allow %i picks", (players, picks) => {
    expect(new Position(players).reach(2).view(ANN).table.picks).toBe(picks);
  });

  test.each([
    ["stale", (game) => game.send(ANN, { type: "vote", step: 1, picks: [] })],
    ["Vote first", (game) => game.play(ANN)],
    ["your own card", (game) => game.vote(ANN, ANN)],
    ["no more than 1", (game) => game.vote(ANN, BOB, CLEO)],
    ["no entry 9", (game) => game.send(ANN, { type: "vote", picks: [9] })],
    ["not_in_hand", (game) => game.vote(ANN).pass(ANN, { swap: ["Nonesuch"] })],
    ["no row 4", (game) => game.vote(ANN).play(ANN, { row: 4 })],
    ["Only “in”", (game) => game.vote(ANN).play(ANN, { preposition: "on" })],
    ["140", (game) => game.vote(ANN).play(ANN, { claim: "x".repeat(141) })],
    [
      "swap the card",
      (game) => game.vote(ANN).play(ANN, { swap: game.view(ANN).table.hand.slice(0, 1) }),
    ],
  ])("a refusal says: %s", (why, move) => {
    expect(() => move(new Position(3).reach(2))).toThrow(why);
  });
});

describe("points", () => {
  test("a pick and a vote are a point each, and the best entry of a row joins it", () => {
    const game = new Position(4).play(ANN).play(BOB).play(CLEO, { row: 1 }).pass(DEV);
    game.vote(ANN, BOB).vote(CLEO, BOB).vote(BOB, ANN).pass(ANN).pass(BOB);
    expect(game.table.scores).toEqual([0, 0, 0, 0]);
    const { scores, placed, results } = game.runOutOfTime().table;
    expect(scores).toEqual([2, 3, 1, 0]);
    expect(placed.slice(0, 2).map((row) => row.map(({ by }) => by))).toEqual([[BOB, null], [null]]);
    expect(results.entries.map(({ seat, picks }) => [seat, picks])).toEqual([
      [CLEO, 0],
      [ANN, 1],
      [BOB, 2],
    ]);
  });

  test("a tie for a row goes to the lower number", () => {
    const game = new Position(3).reach(2).vote(ANN, BOB).vote(BOB, CLEO).vote(CLEO, ANN);
    const [first] = game.table.entries;
    expect(game.finishStep().table.rows[0][0]).toBe(first.card);
  });

  test("the Pickle Round counts double, and breaks a tie", () => {
    const game = new Position(3, { cards: 4 }).reach(4).vote(ANN, BOB).vote(CLEO, BOB).reach(5);
    game.vote(ANN).vote(BOB, ANN).vote(CLEO);
    expect([game.table.scores, game.state.winners]).toEqual([[7, 7, 5], [ANN]]);
    expect(game.events.slice(-2).map(({ type }) => type)).toEqual(["row", "over"]);
  });

  test("a leaver's play stands but can't win, and with two left the game ends", () => {
    const game = new Position(4)
      .reach(2)
      .vote(ANN, DEV)
      .vote(BOB, DEV)
      .setRole(DEV, "gone")
      .reach(3);
    expect(game.table.scores).toEqual([1, 1, 1, 2]);
    expect(game.vote(ANN, BOB).setRole(CLEO, "gone").state.winners).toEqual([ANN, BOB]);
  });
});

describe("time", () => {
  test("one person can't hurry a step past those who are away", () => {
    const game = new Position(["player", "away", "bot"]).play(ANN).pass(CLEO);
    expect([game.table.step, game.waitingOn]).toEqual([1, []]);
    expect(game.setRole(BOB, "player").pass(BOB).table.step).toBe(2);
  });

  test("two steps without acting make a player absent, and a vote alone is acting", () => {
    const game = new Position(4).play(ANN).play(BOB).runOutOfTime();
    expect(game.last.absent).toEqual([]);
    expect(game.vote(ANN).vote(CLEO).runOutOfTime().last.absent).toEqual([DEV]);
  });

  test("a step that nobody acted in stays open, with a new clock", () => {
    const game = new Position(["player", "player", "bot"]).pass(CLEO).runOutOfTime();
    expect([game.table.step, game.last.sleeps, party.clock(game.state, game.context).at]).toEqual([
      1,
      true,
      2 * DAY,
    ]);
  });

  test("latecomers are taken until the Pickle Round's plays close", () => {
    const game = new Position(3, { cards: 4 }).reach(4).setRole(DEV, "player");
    expect(game.view(DEV).table).toMatchObject({
      hand: { length: 5 },
      picks: 1,
      scores: [2, 2, 2, 0],
    });
    const { nextSeat } = party.latecomers;
    expect([nextSeat(game.state), nextSeat(game.reach(5).state)]).toEqual([4, null]);
    expect(nextSeat(new Position(3, { latecomers: false }).state)).toBeNull();
  });
});

test("twenty words serve thirty players, and no hand has a word twice", () => {
  const words = range(20).map((n) => `Word ${n}`);
  const game = new Position(30, { words, onlyOurWords: true, cards: 8 }).reach(9);
  expect(game.state.players.map(({ hand }) => new Set(hand).size)).toEqual(Array(30).fill(5));
  expect(game.table.entries).toHaveLength(30);
  expect(() => new Position(3, { words: words.slice(1), onlyOurWords: true })).toThrow(
    "at least 20",
  );
});

test("bots vote only when fewer than three people are there, and then for a person who made a case", () => {
  expect(new Position(["player", "player", "player", "bot"]).reach(2).view(DEV).table.picks).toBe(
    0,
  );
  const game = new Position(["player", "bot", "bot", "bot"]).reach(2);
  game.state.rows = game.state.rows.map((row) => row.map((placed) => ({ ...placed, card: "Pea" })));
  for (const entry of game.state.entries) {
    entry.card = "Elephant";
    entry.claim = entry.seat === ANN ? "It is a chocolate one." : { say: "bots.it" };
  }
  const { n } = game.view(ANN).table.entries.find(({ yours }) => yours);
  expect(party.bots.move(game.view(DEV), DEV, seeded(1))).toEqual({
    type: "vote",
    step: 2,
    picks: [n],
  });
  for (const entry of game.state.entries) {
    if (entry.seat === ANN) entry.claim = "";
    else game.state.rows[entry.row][0].card = "Dream";
  }
  const own = game.state.entries.find(({ seat }) => seat === ANN);
  own.row = game.state.rows.push([{ ...game.state.rows[0][0], card: "Pea" }]) - 1;
  expect(party.bots.move(game.view(DEV), DEV, seeded(1)).picks).not.toContain(n);
});

describe("a ballot", () => {
  const entryOf = (game, seat) => game.state.entries.find((entry) => entry.seat === seat).n;

  test("takes laughs, which earn nothing and are secret until the vote closes", () => {
    const game = new Position(3).reach(2);
    const others = () => JSON.stringify([game.view(BOB), game.view(CLEO), game.view()]);
    const before = others();
    game.send(ANN, { type: "vote", picks: [], laughs: [entryOf(game, BOB), entryOf(game, CLEO)] });
    expect([others(), game.last.events]).toEqual([before, []]);
    game.play(ANN).finishStep();
    const laughs = game.table.results.entries.map(({ seat, laughs }) => [seat, laughs]);
    expect(Object.fromEntries(laughs)).toEqual({ [ANN]: [], [BOB]: [ANN], [CLEO]: [ANN] });
    expect(game.table.scores).toEqual([1, 1, 1]);
  });

  test("takes no laugh at your own entry, or at one that isn't there", () => {
    const game = new Position(3).reach(2);
    for (const n of [entryOf(game, ANN), 9])
      expect(() => game.send(ANN, { type: "vote", picks: [], laughs: [n] })).toThrow(
        "against_rules",
      );
  });

  test("that is unfinished keeps the step open, and counts when time runs out", () => {
    const game = new Position(3, { cards: 4 }).reach(5);
    game.vote(BOB).vote(CLEO);
    game.send(ANN, { type: "vote", picks: [entryOf(game, BOB)], unfinished: true });
    expect(game.waitingOn).toEqual([ANN]);
    expect(game.runOutOfTime().table.gained).toEqual([2, 4, 2]);
  });

  test("stays finished while its player changes their mind", () => {
    const game = new Position(3).reach(2).vote(ANN, BOB).play(ANN);
    game.send(ANN, { type: "vote", picks: [entryOf(game, CLEO)], unfinished: true });
    expect(game.waitingOn).toEqual([BOB, CLEO]);
  });

  test("with no entries leaves what the last one earned", () => {
    const game = new Position(3).reach(2);
    for (const seat of [ANN, BOB, CLEO]) game.vote(seat, (seat + 1) % 3).pass(seat);
    for (const seat of [ANN, BOB, CLEO]) game.play(seat);
    expect(game.table).toMatchObject({ step: 4, results: { step: 2 }, gained: [2, 2, 2] });
  });
});

describe("the ranking", () => {
  function rankingOf(game) {
    const { places, reason } = party.ranking(game.state);
    return [places.map(({ seat, place }) => [seat, place]), reason && inWords(reason)];
  }

  test("puts the winner of a tie-break first, and says what broke it", () => {
    const game = new Position(4, { cards: 4 }).reach(4);
    game.vote(BOB, ANN).vote(CLEO, ANN).play(BOB).play(CLEO).finishStep();
    game.vote(ANN, CLEO).finishStep();
    expect(game.table.scores).toEqual([7, 5, 7, 5]);
    expect(rankingOf(game)).toEqual([
      [
        [CLEO, 1],
        [ANN, 2],
        [BOB, 3],
        [DEV, 3],
      ],
      "Level on points, so the better last vote won it.",
    ]);
  });

  test("gives no place to whoever left, however many points they had", () => {
    const game = new Position(4, { cards: 4 }).reach(2).vote(BOB, ANN).play(BOB).reach(5);
    game.setRole(ANN, "gone").finishStep();
    expect(rankingOf(game)).toEqual([
      [
        [BOB, 1],
        [CLEO, 1],
        [DEV, 1],
        [ANN, null],
      ],
      "Level on points, and in the last vote too.",
    ]);
  });
});

test("bots always have a card to vote on, and seldom the same claim", () => {
  const ballots = range(40).map((seed) => {
    const game = new Position(["player", "bot", "bot", "bot"]);
    const random = seeded(seed);
    game.state.pile = shuffled(game.state.pile, random);
    for (const player of game.state.players) player.hand = game.state.pile.splice(0, 5);
    return [BOB, CLEO, DEV].map((seat) =>
      inWords(party.bots.move(game.view(seat), seat, random).claim),
    );
  });
  expect(ballots.flat().every((claim) => claim.length > 10)).toBe(true);
  expect(ballots.filter((claims) => new Set(claims).size < 3).length).toBeLessThan(3);
});
