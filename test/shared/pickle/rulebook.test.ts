import { describe, expect, test } from "vitest";
import { DAY, HOUR, PACES } from "../../../shared/base/time.ts";
import { DECK } from "../../../shared/nouns/deck.ts";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

describe("the deal", () => {
  test.each([
    [2, 5],
    [3, 4],
    [4, 4],
    [5, 3],
    [6, 3],
  ])("%i players get five cards each and play to %i rows", (players, rowsToWin) => {
    const { table, options } = new Position(players).view();
    expect(table.handSizes).toEqual(Array(players).fill(5));
    expect(table.rows.map((row) => row.length)).toEqual([1, 1, 1, 1]);
    expect(table.drawPile).toBe(DECK.length - 4 - 5 * players);
    expect(table.turn).toBe(ANN);
    expect(options.rowsToWin).toBe(rowsToWin);
  });
});

describe("an ordinary turn", () => {
  test.each([
    ["small", 0],
    ["large", 1],
  ])("a card goes on the %s end", (end, index) => {
    const game = new Position(3);
    const [card] = game.hand(ANN);
    expect(game.lay({ end }).table.rows[0].indexOf(card)).toBe(index);
    expect(game.table.turn).toBe(BOB);
  });

  test("the hand refills only when the card is settled", () => {
    const game = new Position(3).play(ANN);
    expect(game.hand(ANN)).toHaveLength(4);
    expect(game.accept().hand(ANN)).toHaveLength(5);
  });

  test.each([0, 1, 2, 3])("exchanging %i cards draws as many and ends the turn", (count) => {
    const game = new Position(3);
    const [before, { drawPile }] = [game.hand(ANN), game.table];
    game.swap(ANN, before.slice(0, count));
    expect(game.hand(ANN).filter((card) => !before.includes(card))).toHaveLength(count);
    expect(game.table).toMatchObject({ turn: BOB, drawPile, handSizes: [5, 5, 5] });
  });

  test.each([
    ["out of turn", (game) => game.play(BOB), "not_your_turn"],
    ["another's card", (game) => game.play(ANN, { card: game.hand(BOB)[0] }), "not_in_hand"],
    ["swapping another's card", (game) => game.swap(ANN, [game.hand(BOB)[0]]), "not_in_hand"],
    ["a row that is not as it was seen", (game) => game.play(ANN, { onto: ["X"] }), "stale"],
    ["a pass with no round", (game) => game.pass(ANN), "stale"],
    ["four cards at once", (game) => game.swap(ANN, game.hand(ANN).slice(1)), "at most 3"],
    ["one card twice", (game) => game.swap(ANN, ["A", "A"]), "twice"],
  ])("refused: %s", (_, move, why) => {
    expect(() => move(new Position(3))).toThrow(why);
  });

  test("a player who runs out of time is skipped, and the log says so", () => {
    const game = new Position(3).wait(2 * DAY - 1);
    expect(game.table.turn).toBe(ANN);
    expect(game.wait(1).table.turn).toBe(BOB);
    expect(game.log.at(-1)).toBe("Ann ran out of time and missed a turn.");
  });

  test("a turn's clock starts when the card before it is settled", () => {
    const game = new Position(3).play(ANN).wait(5 * HOUR);
    expect(game.accept().deadline).toBe(5 * HOUR + 2 * DAY);
  });

  test("a live game has no turn clock", () => {
    expect(new Position(3, {}, PACES.live).deadline).toBeNull();
  });
});

describe("a Pickle Round", () => {
  test("each other player has one chance, then the starter, and nobody draws", () => {
    const game = new Position(4).startRound();
    expect(game.table).toMatchObject({ toCome: [DEV, ANN, BOB, CLEO], handSizes: [5, 5, 4, 5] });
    game.lay().pass(ANN).play(BOB).challenge(ANN).concede();
    expect(game.table).toMatchObject({ turn: CLEO, handSizes: [5, 4, 4, 4] });
    expect(game.table.round).toEqual({ number: 3, row: 0, starter: CLEO, leader: DEV });
  });

  test("then the row is awarded and replaced, hands refill, and the starter's neighbour moves", () => {
    const game = new Position(4).startRound().pass(DEV).lay().passRound();
    expect(game.table).toMatchObject({ won: [1, 0, 0, 0], turn: DEV, handSizes: [5, 5, 5, 5] });
    expect(game.table.rows[0]).toHaveLength(1);
    expect(game.table.wonRows[0].cards).toHaveLength(5);
  });

  test.each([
    ["the small end", (game) => game.play(ANN, { end: "small" }), "against_rules"],
    ["another row", (game) => game.play(ANN, { row: 1 }), "against_rules"],
    ["an exchange", (game) => game.swap(ANN), "not_now"],
    ["a second chance", (game) => game.pass(ANN).pass(ANN, { early: true }), "not_your_turn"],
  ])("refused: %s", (_, move, why) => {
    expect(() => move(new Position(3).startRound())).toThrow(why);
  });

  test("a fourth card that falls starts no round, and its player draws", () => {
    const game = new Position(3).lay().lay().play(CLEO);
    expect(game.table.round).toMatchObject({ starter: CLEO });
    game.challenge(ANN).concede();
    expect(game.table).toMatchObject({ round: null, turn: ANN, handSizes: [5, 5, 5] });
  });

  test.each([
    ["stands", (game) => game.accept(), [0, 0, 1]],
    ["falls", (game) => game.challenge(BOB).concede(), [1, 0, 0]],
  ])("the starter's last card awards nothing until it %s", (_, settle, won) => {
    const game = new Position(3).startRound().lay().pass(BOB).play(CLEO);
    expect(game.table).toMatchObject({ turn: null, won: [0, 0, 0] });
    expect(game.waitingOn).toEqual([ANN, BOB]);
    expect(settle(game).table).toMatchObject({ won, turn: ANN });
  });

  test("running out of time passes", () => {
    const game = new Position(3).startRound().wait(2 * DAY);
    expect(game.log.at(-1)).toBe("Ann ran out of time and passed.");
    expect(game.table.turn).toBe(BOB);
  });

  test.each([
    ["largest", ["small", "large", "small"], BOB],
    ["largest", ["small", "small", "small"], CLEO],
    ["largest", ["large", "large", "large"], CLEO],
    ["last", ["small", "large", "small"], CLEO],
  ])("with rowWinner %s, ends %j and all passing, seat %i takes it", (rowWinner, ends, seat) => {
    const game = new Position(3, { rowWinner });
    for (const end of ends) game.lay({ end });
    expect(game.passRound().table.won[seat]).toBe(1);
  });
});

describe("the end", () => {
  test("the first to the target wins, and no move follows", () => {
    const game = new Position(3, { rowsToWin: 2 }).startRound().passRound();
    expect(game.winners).toBeNull();
    expect(game.startRound().passRound().winners).toEqual([CLEO]);
    expect([game.deadline, game.table.turn, game.waitingOn]).toEqual([null, null, []]);
    expect(game.view(ANN).legal).toEqual([]);
    expect(() => game.swap(ANN)).toThrow("game_over");
  });

  test("fiveRounds ends after the fifth round, and a tie is shared", () => {
    const game = new Position(4, { fiveRounds: true });
    for (let round = 0; round < 4; round++) game.startRound().passRound();
    expect(game.winners).toBeNull();
    game.startRound().passRound();
    expect([game.table.won, game.winners]).toEqual([[1, 1, 2, 1], [CLEO]]);

    const tied = new Position(5, { fiveRounds: true });
    for (let round = 0; round < 5; round++) tied.startRound().passRound();
    expect(tied.winners).toEqual([0, 1, 2, 3, 4]);
  });

  test("fiveRounds ignores the usual target", () => {
    const game = new Position(3, { fiveRounds: true });
    for (let round = 0; round < 4; round++) game.startRound().passRound();
    expect([game.table.won, game.winners]).toEqual([[0, 0, 4], null]);
  });

  test("discards come back only when the pile has run out", () => {
    const game = new Position(2);
    game.state.pile = ["Top"];
    const swapped = game.hand(ANN).slice(0, 2);
    const [first, second] = game.swap(ANN, swapped).hand(ANN).slice(3);
    expect(first).toBe("Top");
    expect(swapped).toContain(second);
  });

  test("with nothing to draw, hands stay short, and with no new row most rows wins", () => {
    const game = new Position(3);
    game.state.pile = [];
    expect(game.lay().table.handSizes).toEqual([4, 5, 5]);
    expect(game.startRound().passRound().winners).toEqual([CLEO]);
    expect(game.log.at(-1)).toBe("The cards ran out. Cleo won the game!");
  });

  test("the game ends when nobody holds a card and there is none to draw", () => {
    const game = new Position(2);
    game.state.pile = [];
    for (const player of game.state.players) player.hand.length = 1;
    expect(game.lay().winners).toBeNull();
    expect(game.lay().winners).toEqual([ANN, BOB]);
  });
});

describe("options", () => {
  test("handSize 4 deals and refills to four", () => {
    expect(new Position(3, { handSize: 4 }).lay().table.handSizes).toEqual([4, 4, 4]);
  });

  test("physical leaves the abstract nouns out", () => {
    const { pile } = new Position(2, { physical: true }).state;
    expect(DECK.filter(({ card, physical }) => !physical && pile.includes(card))).toEqual([]);
    expect(pile).toHaveLength(DECK.filter(({ physical }) => physical).length - 14);
  });

  test("“on” needs allowOn", () => {
    expect(() => new Position(2).play(ANN, { preposition: "on" })).toThrow("against_rules");
    const game = new Position(2, { allowOn: true }).play(ANN, { preposition: "on" });
    expect(game.log.at(-1)).toMatch(/ on /);
  });

  test("oneSentence needs a claim, and holds claim and defence to a sentence", () => {
    const game = new Position(2, { oneSentence: true });
    expect(() => game.play(ANN)).toThrow("claim is needed");
    expect(() => game.play(ANN, { claim: "Yes. Really." })).toThrow("single sentence");
    game.play(ANN, { claim: "It folds." }).challenge(BOB, "No. Never.");
    expect(() => game.defend("a".repeat(141))).toThrow("140 characters");
    expect(game.defend("a".repeat(140)).table.open.phase).toBe("vote");
  });
});

describe("wording", () => {
  function position(options) {
    const game = new Position(2, options);
    game.state.rows[0] = [{ card: "Paris", by: null, modifier: "", preposition: "in" }];
    game.state.players[ANN].hand[0] = "Hour";
    game.state.players[BOB].hand[0] = "Dream";
    return game.lay({ end: "small" });
  }

  test("each noun gets its own article, and only the touching card is named", () => {
    const { log } = position().lay();
    expect(log).toContain("Ann put an Hour in Paris.");
    expect(log).toContain("Bob put Paris in a Dream.");
  });

  test("a story names the whole row", () => {
    expect(position({ story: true }).lay().log).toContain("Bob put an Hour in Paris in a Dream.");
  });

  test("the player picks both modifiers, and a fallen card takes its wording with it", () => {
    const game = position().play(BOB, { modifier: "my", neighbourModifier: "our", claim: " Ah. " });
    expect(game.log.at(-1)).toBe("Bob put our Paris in my Dream: “Ah.”");
    expect(game.challenge(ANN).concede().table.placed[0][1].modifier).toBe("");
  });
});
