// Each answer and example of the publisher's FAQ, in its order.
import { describe, expect, test } from "vitest";
import { countOf, oneDeck, sorted, VALUES } from "../../../shared/games/mean/cards.ts";
import { ANN, BOB, CLEO, DEV, PILES, Position, setUp } from "./position.ts";

const EVERY_VALUE = [...VALUES];
const allowedOn = (top, direction) => {
  const game = new Position({ hands: [EVERY_VALUE, [2]], playArea: [top], direction });
  return VALUES.filter((card) => !game.refusal(card, { swapWith: BOB }));
};
const cardsOf = ({ players, piles, drawDeck }) =>
  sorted([...players.flatMap(({ hand }) => hand), ...piles.flat(), ...drawDeck]);

describe("the direction", () => {
  test.each(["up", "down"])("going %s is about the cards, not the order of turns", (direction) => {
    const game = new Position({ hands: [[7, 2], [5], [5]] }).play(7, { direction });
    expect(game.table).toMatchObject({ direction, turn: BOB });
  });

  test("example: Going Up, a 7 takes a 7 or higher", () => {
    expect(allowedOn(7, "up")).toEqual([7, 8, 9, 10, 11, 12]);
  });

  test("the first player on a blank Play Area sets it", () => {
    const game = new Position({ hands: [[7, 2], [5]] });
    expect(game.refusal(7).message).toMatch("choose a direction");
    expect(game.play(7, { direction: "down" }).table.direction).toBe("down");
  });

  test("only a 1, 3, 10 or 12 changes it", () => {
    const turns = (card, direction) =>
      new Position({ hands: [[card, 2], [5]], playArea: [card], direction }).play(card, {
        swapWith: BOB,
        direction: direction === "up" ? "down" : "up",
      }).table.direction !== direction;
    expect(VALUES.filter((card) => turns(card, "up"))).toEqual([3, 10, 12]);
    expect(VALUES.filter((card) => turns(card, "down"))).toEqual([1, 3, 10]);
  });

  test("values may be skipped", () => {
    const game = new Position({ hands: [[11, 2], [5]], playArea: [2] }).play(11);
    expect(game.table.playArea.map(({ value }) => value)).toEqual([2, 11]);
  });
});

describe("the decks", () => {
  test("two identical decks, merged, seat eight", () => {
    expect(cardsOf(setUp(8).state)).toEqual(sorted([...oneDeck(), ...oneDeck()]));
  });

  test("a deck has four of each card, but six MEAN! cards", () => {
    const cards = cardsOf(setUp(2).state);
    const counts = [...VALUES, "wild"].map((card) => countOf(cards, card));
    expect(counts).toEqual([4, 4, 4, 4, 4, 6, 4, 4, 4, 4, 4, 4, 4]);
  });
});

describe("running out of Punishment Piles", () => {
  const punished = (playArea, drawDeck) =>
    new Position({ hands: [[2], [5]], playArea, drawDeck, piles: [], owed: 1 }).take();
  const sizes = (game) => game.table.piles.map(({ size }) => size);

  test("new ones wait until someone is punished", () => {
    const game = new Position({
      hands: [[2], [6, 5]],
      playArea: [1, 6],
      piles: [PILES[0]],
      owed: 1,
    });
    expect(game.take().table.piles).toEqual([]);
    expect(game.play(6).table.piles).toEqual([]);
    expect(game.take().events[0].type).toBe("newPiles");
  });

  test("the Play Area is shuffled into four piles of three, and the rest is buried", () => {
    const playArea = [1, 1, 1, 2, 2, 2, 4, 4, 4, 5, 5, 5, 6, 6];
    const game = punished(playArea, [12]);
    expect(sizes(game)).toEqual([3, 3, 3]);
    expect(game.table).toMatchObject({ playArea: [], direction: null, graveyard: 2, drawDeck: 1 });
    expect(game.hand(ANN)).toHaveLength(4);
    expect(game.state.graveyard).not.toEqual(playArea.slice(12));
  });

  test("the Draw Deck makes up a shortage", () => {
    const game = punished([5, 6], EVERY_VALUE);
    expect(sizes(game)).toEqual([3, 3, 3]);
    expect(game.table).toMatchObject({ drawDeck: 2, graveyard: 0 });
  });

  test("with too few cards in both, the piles are short, each with a card face up", () => {
    const game = punished([6, 6], [9, 9, 9, 9]);
    expect(game.table.piles).toEqual([
      { top: 9, size: 2 },
      { top: 9, size: 1 },
      { top: 9, size: 1 },
    ]);
    expect(game.hand(ANN)).toEqual([2, 6, 9]);
  });

  test("with the Play Area and the Draw Deck used up, the player takes fewer than are owed", () => {
    const game = new Position({ hands: [[6, 6, 6, 6, 2], [5]], piles: [PILES[0]] });
    game.play(6, { count: 4, direction: "up" });
    expect(game.events.at(-1)).toMatchObject({ seat: BOB, piles: 1, forgiven: 3 });
    expect(game.table.owed).toBe(0);
  });
});

test("a player may keep some cards of the value that they play", () => {
  const game = new Position({ hands: [[7, 7, 7], [5]], playArea: [2] }).play(7, { count: 2 });
  expect(game.hand(ANN)).toEqual([7]);
});

describe("MEAN! cards", () => {
  const fourMeans = (rest) =>
    new Position({ hands: [[6, 6, 6, 6, 1], [5], [5]], playArea: [2, 4], ...rest }).play(6, {
      count: 4,
    });

  test("are sixes: Going Up they go on 1 to 6, and Going Down on 6 to 12", () => {
    const tops = (direction) => VALUES.filter((top) => allowedOn(top, direction).includes(6));
    expect(tops("up")).toEqual([1, 2, 3, 4, 5, 6]);
    expect(tops("down")).toEqual([6, 7, 8, 9, 10, 11, 12]);
  });

  test("four clear the Play Area, cost the next player four piles, and earn another turn", () => {
    const game = fourMeans();
    expect(game.table).toMatchObject({ playArea: [], graveyard: 6, piles: [], owed: 0, turn: ANN });
    expect(game.table.handSizes).toEqual([1, 13, 1]);
  });

  test("after a clearing, new piles come from the Draw Deck alone", () => {
    const drawDeck = Array(18).fill(11);
    const game = fourMeans({ piles: [PILES[0]], drawDeck });
    expect(game.hand(BOB)).toEqual([2, 2, 2, 5, ...Array(9).fill(11)]);
    expect(game.table).toMatchObject({ graveyard: 6, piles: [{ top: 11, size: 3 }] });
  });

  test("after a clearing, a short Draw Deck gives as many piles as it can", () => {
    // Ann's refill takes four of the six.
    const game = fourMeans({ piles: [], drawDeck: Array(6).fill(11) });
    expect(game.events.at(-1)).toMatchObject({ seat: BOB, piles: 2, cards: 2, forgiven: 2 });
  });

  test("after a clearing, an empty Draw Deck gives none", () => {
    const game = fourMeans({ piles: [] });
    expect(game.hand(BOB)).toEqual([5]);
    expect(game.told.at(-1)).toMatch("Bob got off free");
  });

  const paidOnce = () =>
    new Position({ hands: [[6, 1], [1], [6, 1], [6, 6, 6, 1]], playArea: [5] })
      .play(6)
      .take()
      .play(6);

  test("example: one that was paid for is not owed again", () => {
    const game = paidOnce();
    expect(game.table).toMatchObject({ turn: DEV, owed: 1 });
    expect(game.take().table.handSizes).toEqual([1, 4, 1, 7]);
  });

  test("example: the fourth player may add only two, which clear the Play Area", () => {
    const game = paidOnce();
    expect(game.refusal(6, { count: 3 }).message).toMatch("It takes two MEAN! cards to clear");
    expect(game.play(6, { count: 2 }).table.playArea).toEqual([]);
  });

  test("example: the next player then takes three piles, not four", () => {
    const game = paidOnce().play(6, { count: 2 });
    expect(game.events.at(-1)).toEqual({
      type: "take",
      seat: ANN,
      piles: 3,
      cards: 9,
      forgiven: 0,
    });
  });
});

test("cards in the Graveyard never come back, even when piles are wanted", () => {
  const graveyard = Array(12).fill(11);
  const game = new Position({ hands: [[2], [5]], playArea: [6], piles: [], owed: 1, graveyard });
  expect(game.take().hand(ANN)).toEqual([2, 6]);
  expect(game.state.graveyard).toEqual(graveyard);
});

describe("eights", () => {
  test("several swap hands once, with one player", () => {
    const game = new Position({ hands: [[8, 8, 1], [2], [4, 5]], playArea: [7] });
    game.play(8, { count: 2, swapWith: CLEO });
    expect([ANN, BOB, CLEO].map((seat) => game.hand(seat))).toEqual([[4, 5], [2], [1]]);
  });

  test.each([4, 1])("when %i complete the four, the swap comes before the clearing", (count) => {
    const game = new Position({
      hands: [[...Array(count).fill(8), 1], [2]],
      playArea: [7, ...Array(4 - count).fill(8)],
    }).play(8, { count, swapWith: BOB });
    expect(game.events.map(({ type }) => type)).toEqual(["play", "swap", "clear"]);
    expect([game.hand(ANN), game.table.turn]).toEqual([[2], ANN]);
  });
});

describe("Wilds", () => {
  test("example: one completes three of a kind, and clears the Play Area", () => {
    const game = new Position({ hands: [["wild", 1], [2]], playArea: [9, 9, 9] });
    expect(game.play("wild", { as: 9 }).table).toMatchObject({ playArea: [], graveyard: 4 });
  });

  test("example: one played as a 4 stays a 4, so three more clear the Play Area", () => {
    const game = new Position({
      hands: [
        ["wild", 1],
        [4, 4, 4, 1],
      ],
      playArea: [2],
    });
    expect(game.play("wild", { as: 4 }).table.playArea.at(-1)).toEqual({ card: "wild", value: 4 });
    expect(game.play(4, { count: 3 }).table).toMatchObject({ playArea: [], turn: BOB });
  });

  test("they go with other Wilds, and with no other card", () => {
    const game = new Position({ hands: [["wild", "wild", 4], [2]], playArea: [2] });
    expect(game.refusal(4, { count: 2 }).code).toBe("not_in_hand");
    expect(game.refusal("wild", { count: 3, as: 4 }).code).toBe("not_in_hand");
    expect(game.play("wild", { count: 2, as: 4 }).hand(ANN)).toEqual([4]);
  });
});

describe("house rules", () => {
  test("example: five players may share one deck", () => {
    expect(cardsOf(setUp(5, { decks: 1 }).state)).toEqual(oneDeck());
  });

  test("hands may be larger", () => {
    const { players } = setUp(3, { handSize: 8 }).state;
    expect(players.map(({ hand }) => hand.length)).toEqual([8, 8, 8]);
  });

  test("it may take six MEAN! cards to clear, for larger punishments", () => {
    const game = new Position({
      hands: [[6, 6, 6, 6, 1], [6, 6, 1, 1, 1, 1, 1], [5]],
      playArea: [2],
      options: { meanToClear: 6, handSize: 3 },
      drawDeck: Array(14).fill(11),
    });
    expect(game.play(6, { count: 4 }).table).toMatchObject({ owed: 4, toClear: 2, turn: BOB });
    expect(game.play(6, { count: 2 }).events.at(-1)).toMatchObject({ seat: CLEO, piles: 6 });
  });
});
