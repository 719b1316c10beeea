import * as v from "valibot";
import { expect } from "vitest";
import { PACES } from "../../../shared/base/time.ts";
import { mean } from "../../../shared/games/mean/index.ts";
import { inEnglish, inWords } from "../../support/in-english.ts";
import { seeded } from "../../support/random.ts";

export const [ANN, BOB, CLEO, DEV] = [0, 1, 2, 3];
const NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eve", "Fay", "Gus", "Hal"];

export function setUp(players, options = {}, context = { now: 0, random: seeded(1) }) {
  return inEnglish(
    mean.setUp(v.parse(mean.options, options), Array(players).fill("player"), context),
  );
}

/** Four piles that can be told apart by any of their cards. */
export const PILES = [2, 4, 7, 9].map((card) => [card, card, card]);

/** A game laid out by hand, with Ann to move and an empty Draw Deck unless it says otherwise. */
export class Position {
  context = { now: 0, lag: 0, pace: PACES.daily, random: seeded(1) };
  events = [];

  constructor({ hands, playArea = [], options, ...rest }) {
    this.state = structuredClone({
      ...setUp(hands.length, options).state,
      players: hands.map((hand) => ({ hand, auto: false })),
      playArea: playArea.map((card) => ({ card, value: card })),
      direction: playArea.length > 0 ? "up" : null,
      piles: PILES,
      drawDeck: [],
      ...rest,
    });
  }

  get table() {
    return this.view(null).table;
  }

  /** The events of the last step, in words. */
  get told() {
    return this.events.map((event) => inWords(mean.log.describe(event, NAMES)));
  }

  view(seat) {
    return mean.view(this.state, seat);
  }

  hand(seat) {
    return this.view(seat).table.hand;
  }

  /** What a move would come to. It changes nothing. */
  attempt(move, seat = this.state.turn) {
    const timed = move.type === "auto" ? move : { step: this.state.step, ...move };
    return inEnglish(mean.apply(this.state, seat, v.parse(mean.move, timed), this.context));
  }

  accept({ state, events, error }) {
    expect(error).toBeUndefined();
    return Object.assign(this, { state, events });
  }

  move(move, seat) {
    return this.accept(this.attempt(move, seat));
  }

  play(card, details) {
    return this.move({ type: "play", card, count: 1, ...details });
  }

  /** Why a play is refused, or undefined if it isn't. */
  refusal(card, details) {
    return this.attempt({ type: "play", card, count: 1, ...details }).error;
  }

  take(piles) {
    return this.move({ type: "take", piles });
  }

  auto(seat, on = true) {
    return this.move({ type: "auto", on }, seat);
  }

  timeOut() {
    this.context.now = mean.clock(this.state, this.context).at;
    return this.accept(mean.expire(this.state, this.context));
  }

  setRole(seat, role) {
    return this.accept(mean.reseat(this.state, this.state.roles.with(seat, role), this.context));
  }
}
