import assert from "node:assert/strict";
import * as v from "valibot";
import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { PACES } from "../../../shared/base/time.ts";
import { pickle } from "../../../shared/games/pickle/index.ts";
import { deckFor } from "../../../shared/nouns/deck.ts";
import { picturesFor } from "../../../shared/nouns/pictures.ts";
import { punIn, punPairs } from "../../../shared/nouns/puns.ts";
import { saysSomething } from "../../../shared/text/says-something.ts";
import { inWords } from "../../support/in-english.ts";
import { playOf } from "../../support/players.ts";
import { seeded } from "../../support/random.ts";
import { ANN, BOB, CLEO, Position } from "./position.ts";

const NOUN_ROLES = ["player", "bot", "bot"];
const TRY_OUT = { rowsToWin: 1, tryOut: true };

/** Plays one person against two bots, as the server would, and counts the person's moves. */
function playAgainstBots(options, seed, moveFor, isDone = pickle.winners) {
  const random = seeded(seed);
  const context = { now: 0, lag: 0, pace: PACES.live, random };
  let { state, events } = pickle.setUp(v.parse(pickle.options, options), NOUN_ROLES, context);
  let [moves, laughs] = [0, 0];
  const make = (seat, move) => {
    const step = pickle.apply(state, seat, move, context);
    assert.equal(step.error, undefined);
    state = step.state;
    events.push(...step.events);
  };
  const botMoves = ({ seat }) => {
    const view = pickle.view(state, seat);
    const move = seat !== ANN && pickle.bots.move(view, seat, random, seat - 1);
    if (move && pickle.bots.laughs(view, move)) laughs++;
    if (move) make(seat, move);
    return move;
  };
  while (!isDone(state)) {
    if (pickle.waits(state).some(botMoves)) continue;
    make(ANN, moveFor(pickle.view(state, ANN)));
    moves++;
  }
  return { state, events, moves, laughs };
}

function blindMove(view) {
  const { open, turn, held, hand, round } = view.table;
  if (view.legal.includes("defend")) return { type: "defend", play: open.play, text: "x" };
  if (open && (turn !== ANN || held || open.phase !== "unchallenged")) {
    return { type: "vote", play: open.play, fits: true };
  }
  return hand.length > 0 ? playOf(view) : { type: "pass", round: round.number };
}

/** Takes the tip, challenges the second card, and argues for whatever else it plays. */
function newcomerMove(view) {
  const { tip, open, rows } = view.table;
  if (tip)
    return playOf(view, {
      card: tip.card,
      row: rows.findIndex(([card]) => card === tip.outer),
      end: "small",
    });
  if (open?.play === 2 && open.phase === "unchallenged") return { type: "challenge", play: 2 };
  if (open?.play === 2) return { type: "vote", play: 2, fits: false };
  const move = blindMove(view);
  if (move.type === "defend") return { ...move, text: "It’s a tiny one." };
  return move.type === "play" ? { ...move, claim: "It folds up." } : move;
}

test.each([TRY_OUT, { rowsToWin: 2 }])(
  "a blind script wins at most a third of 300 games with %o",
  (options) => {
    const wins = range(300).filter((seed) =>
      playAgainstBots(options, seed, blindMove).state.winners.includes(ANN),
    );
    expect(wins.length).toBeLessThanOrEqual(100);
  },
);

test("a newcomer meets a pun, a laugh, something outrageous and a Pickle Round within five moves", () => {
  for (const seed of range(40)) {
    const hasRound = (state) => pickle.view(state, null).table.round;
    const { events, moves, laughs } = playAgainstBots(TRY_OUT, seed, newcomerMove, hasRound);
    const plays = events
      .filter(({ type }) => type === "play")
      .map(({ sentence }) => inWords(sentence));
    expect(plays[1]).toMatch(/^(an Elephant in a Teapot|a Whale in a Wallet)$/);
    expect(laughs).toBeGreaterThan(0);
    expect(moves).toBeLessThanOrEqual(5);
  }
});

test("the prepared deal is refused at any other table", () => {
  expect(() => new Position(3, TRY_OUT)).toThrow(
    "options.tryOut is for one named player and two bots",
  );
});

function botsAnswer(inner, outer, claim, voice = 0) {
  const game = new Position(NOUN_ROLES);
  game.state.players[ANN].hand[0] = inner;
  game.state.rows[0][0].card = outer;
  game.play(ANN, { end: "small", claim });
  const ask = (seat) => pickle.bots.move(game.view(seat), seat, seeded(1), voice);
  return { game, ask, move: ask(CLEO) };
}

test("a bot laughs at a second meaning, and not at a plain fit", () => {
  const laughs = (inner) => {
    const { game, move } = botsAnswer(inner, "Sandwich", "");
    return [move.type, pickle.bots.laughs(game.view(CLEO), move)];
  };
  expect([laughs("Rocket"), laughs("Cheese")]).toEqual([
    ["vote", true],
    ["vote", false],
  ]);
});

test("a baffling card is challenged only if it comes with no claim, in each bot's own words", () => {
  expect(botsAnswer("Hope", "Spoon", "It is a very hopeful spoon.").move.type).toBe("vote");
  const reasons = range(5).map((voice) =>
    inWords(botsAnswer("Hope", "Spoon", "", voice).move.reason),
  );
  expect(new Set(reasons).size).toBe(5);
});

test.each([
  ["x", false],
  ["asdf asdf", false],
  ["...", false],
  ["It’s a tiny one.", true],
  ["它是一个很小的玩具", true],
])("a bot's vote after the defence “%s” is %s", (defence, fits) => {
  const { game, ask } = botsAnswer("Hope", "Spoon", "");
  game.challenge(BOB).defend(defence);
  expect([saysSomething(defence), ask(CLEO).fits]).toEqual([fits, fits]);
});

test("every pun is between two of the deck's nouns, on one that has two pictures", () => {
  const deck = deckFor({});
  const strays = punPairs().filter(
    (pair) =>
      !pair.every((card) => deck.includes(card)) || picturesFor(punIn(...pair)).length !== 2,
  );
  expect(strays).toEqual([]);
});
