import { expect, test } from "vitest";
import { awardsIn as meanAwards } from "../../web/games/mean/awards.ts";
import { awardsIn } from "../../web/games/pickle/story/awards.ts";

const logOf = (...events) =>
  events.map((event, index) => ({ source: "game", n: index + 1, ...event }));
const play = (seat, play, card) => ({
  type: "play",
  seat,
  play,
  card,
  joke: {
    cards: [card, "Box"].map((card) => ({ card, modifier: "a", preposition: "in" })),
    claim: "",
  },
});
const react = (seat, to, emoji = "😂") => ({
  source: "table",
  type: "react",
  seat,
  to,
  of: to - 1,
  emoji,
});
const titles = (awards) =>
  awards.flatMap(({ title, earned }) =>
    earned.map(({ seat, detail }) => `${title}, ${seat}: ${detail}`),
  );

test("a game with no laughs and no arguments has no awards", () => {
  expect(awardsIn(logOf(play(0, 1, "Cat"), react(0, 1), react(1, 1), react(1, 1, "🤨")))).toEqual(
    [],
  );
});

test("the biggest laugh counts each other player once, and a tie shares it", () => {
  const log = logOf(
    play(0, 1, "Cat"),
    play(1, 2, "Dog"),
    react(1, 1),
    react(1, 1),
    react(0, 2),
    react(2, 2),
  );
  expect(titles(awardsIn(log))).toEqual(["Biggest laugh, 1: A Dog in a Box"]);
  expect(titles(awardsIn([...log, { ...react(2, 1), n: 7 }]))).toEqual([
    "Biggest laugh, 0: A Cat in a Box",
    "Biggest laugh, 1: A Dog in a Box",
  ]);
});

test("only a defence that won is the best, and the harshest judge stands alone", () => {
  const argument = (number, defence, verdict) => [
    { type: "challenge", seat: 2, play: number },
    { type: "defend", seat: number, play: number, card: "Cat", defence },
    { type: verdict, play: number, how: "vote", up: 1 },
  ];
  const log = logOf(...argument(0, "It lost.", "falls"), ...argument(1, "It won.", "stands"));
  expect(titles(awardsIn(log))).toEqual([
    "Best defence, 1: Cat: “It won.”",
    "Harshest judge, 2: 2 challenges",
  ]);
  const tied = [...log, ...logOf({ type: "challenge", seat: 0 }, { type: "challenge", seat: 0 })];
  expect(awardsIn(tied)).toHaveLength(1);
});

test("MEAN! gives only the awards that were earned", () => {
  const log = logOf(
    { type: "play", seat: 1, card: 6, value: 6, count: 2 },
    { type: "play", seat: 0, card: "wild", value: 6, count: 3 },
    { type: "swap", seat: 0, gave: 5, got: 9 },
    { type: "pickUp", seat: 2, cards: 11 },
  );
  expect(titles(meanAwards(log))).toEqual([
    "The meanest, 1: 2 MEAN! cards",
    "Worst luck, 2: 11 cards in one go",
  ]);
});
