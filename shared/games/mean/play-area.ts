// What may be played on the Play Area, and what it would do there.
import {
  type Card,
  countOf,
  type Direction,
  MEAN,
  type Played,
  RUN_TO_CLEAR,
  STEERS,
  SWAP,
  sorted,
  VALUES,
  type Value,
  WILD,
} from "./cards.ts";
import type { Play } from "./moves.ts";
import { handOf, type State } from "./state.ts";

/** One way to use a card in hand. A Wild has one for each value that it may take. */
export type Playable = Played & {
  /** How many may be played at once. */
  most: number;
  /** How many would clear the Play Area. */
  toClear: number;
  /** The direction that results, or null if the player chooses it. */
  direction: Direction | null;
  swaps: boolean;
};

export function allowedValues({ playArea, direction, owed }: State): Value[] {
  if (owed > 0) return [MEAN];
  const top = playArea.at(-1)?.value;
  return VALUES.filter((value) => !top || (direction === "up" ? value >= top : value <= top));
}

/** How many more cards of a value would clear the Play Area. */
export function toClear({ playArea, options }: State, value: Value): number {
  const run = playArea.length - 1 - playArea.findLastIndex((played) => played.value !== value);
  return (value === MEAN ? options.meanToClear : RUN_TO_CLEAR) - run;
}

function directionAfter({ direction }: State, value: Value): Direction | null {
  const steer = STEERS[value];
  if (steer !== "reverse") return steer ?? direction;
  return direction && (direction === "up" ? "down" : "up");
}

/** Every play open to the `turn` seat, lowest card first. */
export function playable(state: State): Playable[] {
  const hand = handOf(state, state.turn);
  const allowed = allowedValues(state);
  const way = (card: Card, value: Value): Playable => {
    const room = toClear(state, value);
    const most = Math.min(countOf(hand, card), room);
    const direction = directionAfter(state, value);
    return { card, value, most, toClear: room, direction, swaps: value === SWAP };
  };
  return sorted([...new Set(hand)]).flatMap((card) =>
    allowed.filter((value) => card === WILD || card === value).map((value) => way(card, value)),
  );
}

/** The entry of `playable` that a move means: one, or none if it isn't allowed. */
export function waysToPlay(state: State, { card, as }: Play): Playable[] {
  const value = card === WILD ? as : card;
  return playable(state).filter((way) => way.card === card && way.value === value);
}

/** What the `turn` seat may do in place of playing, if anything. */
export function wayOut(state: State, plays: Playable[]): "take" | "pickUp" | null {
  if (state.owed > 0) return "take";
  if (plays.length > 0) return null;
  return state.options.stuck === "pile" ? "take" : "pickUp";
}

/** The piles that a `take` brings: the debt, or one for being stuck. */
export function pilesDue({ owed }: State): number {
  return owed || 1;
}

/** Leaves the Play Area blank, and returns its cards. */
export function sweep(state: State): Card[] {
  state.direction = null;
  return state.playArea.splice(0).map(({ card }) => card);
}
