// The checks at each step use `assert`, since `expect` would cost more than the games do.
import assert from "node:assert/strict";
import * as v from "valibot";
import { expect } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { takesTurns } from "../../shared/base/seats.ts";
import { PACES } from "../../shared/base/time.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { inWords } from "../support/in-english.ts";
import { randomMove } from "../support/players.ts";
import { pick, seeded } from "../support/random.ts";

const MOST_STEPS = 20_000;

/** Tells whether a list has just these cards, in any order. Counting is quicker than sorting. */
function sameCardsAs(deck) {
  const kinds = new Map([...new Set(deck)].map((card, kind) => [card, kind]));
  const countsOf = (cards) => {
    const counts = Array(kinds.size).fill(0);
    for (const card of cards) counts[kinds.get(card)]++;
    return counts;
  };
  const dealt = countsOf(deck);
  return (cards) =>
    cards.length === deck.length && countsOf(cards).every((count, kind) => count === dealt[kind]);
}

/**
 * Plays a whole game from its views' legal moves, letting some clocks run out, and checks it at
 * every step. With `restless`, players also go away, leave and come back. `probe` knows the game's
 * state:
 * - `cards(state)` lists every card, wherever it is, if the game keeps its deck;
 * - `isLongEnough(state)` says when to stop playing an endless game;
 * - `disguise(state, seat, random)` changes all that the seat must not know;
 * - `prepare(state)` may alter the deal;
 * - `waitsForTheAway(state)` says when only the clock may move the game on.
 *
 * It is handed its game, so that a change to one game doesn't make the watcher replay the others.
 */
export function playWholeGame({ name, game }, { players, options, seed, restless }, probe) {
  const random = seeded(seed);
  const context = { now: 0, lag: 0, pace: PACES.daily, random };
  const seats = range(players);
  let roles = seats.map(() => "player");
  let { state } = game.setUp(v.parse(game.options, options), roles, context);
  probe.prepare?.(state);
  const isDeck = sameCardsAs(probe.cards?.(state) ?? []);
  const viewOf = (state, you) => ({ ...game.view(state, you), game: name, you });
  const apply = (state, seat, move) => game.apply(state, seat, v.parse(game.move, move), context);

  for (let steps = 0; !game.winners(state) && !probe.isLongEnough?.(state); steps++) {
    assert(steps < MOST_STEPS, "the game ends");
    const before = JSON.stringify(state);
    const awaited = waitingOn(game.waits(state));
    const clock = game.clock(state, context);
    const isStalled = awaited.length === 0;
    assert(!isStalled || probe.waitsForTheAway?.(state), "somebody is waited on");
    const views = new Map();
    const viewNow = (seat) => views.get(seat) ?? views.set(seat, viewOf(state, seat)).get(seat);
    const canMove = (seat) => takesTurns(roles[seat]) && viewNow(seat).legal.length > 0;
    assert(awaited.every(canMove), "whoever is waited on can move");
    assert(clock.at > context.now, "a clock is running");

    // What one seat receives doesn't depend on what it can't see.
    const watcher = pick([...seats, null], random);
    const twin = probe.disguise(JSON.parse(before), watcher, random);
    assert.equal(JSON.stringify(viewOf(twin, watcher)), JSON.stringify(viewNow(watcher)));
    assert.equal(JSON.stringify(game.waits(twin)), JSON.stringify(game.waits(state)));
    if (watcher !== null && !isStalled) {
      const borrowed = randomMove(viewNow(pick(awaited, random)), random);
      assert.deepEqual(apply(twin, watcher, borrowed).error, apply(state, watcher, borrowed).error);
    }

    let step;
    const newRoles = roles.with(
      random(players),
      pick(["player", "player", game.endless ? "player" : "away", "gone"], random),
    );
    if (restless && random(20) === 0 && newRoles.some(takesTurns)) {
      roles = newRoles;
      step = game.reseat(state, roles, context);
    } else if (isStalled || random(probe.movesToAClock ?? 15) === 0) {
      context.now = clock.at;
      step = game.expire(state, context);
    } else {
      context.now += random(Math.min(clock.at - context.now, 3_600_000));
      const able = seats.filter(canMove);
      const seat = pick(random(3) ? awaited : able, random);
      step = apply(state, seat, randomMove(viewNow(seat), random));
    }
    assert.equal(step.error, undefined);
    assert(JSON.stringify(state) === before, "the old state is untouched");
    state = JSON.parse(JSON.stringify(step.state));
    assert(isDeck(probe.cards?.(state) ?? []), "cards are conserved");
    for (const event of step.events) {
      assert.doesNotMatch(
        inWords(game.log.describe(event, seats.map(String))),
        /undefined|null|NaN/,
      );
      probe.checkEvent?.(event, state);
    }
  }
  if (game.endless) return state;
  expect(game.winners(state).length).toBeGreaterThan(0);
  const { places, reason } = game.ranking(state);
  const first = places.filter(({ place }) => place === 1).map(({ seat }) => seat);
  expect([first, places.length]).toEqual([game.winners(state), players]);
  expect(places.slice(0, first.length).map(({ seat }) => seat)).toEqual(first);
  expect(inWords(reason)).toMatch(/^[A-Z].*\.$/);
  expect([game.waits(state), game.clock(state, context)]).toEqual([[], null]);
  return state;
}
