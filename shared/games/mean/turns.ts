// What each move does. The moves that arrive here have passed the referee.

import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { MEAN } from "./cards.ts";
import { dealPiles, refill } from "./dealer.ts";
import type { Play, TurnMove } from "./moves.ts";
import { type Playable, pilesDue, sweep, waysToPlay } from "./play-area.ts";
import { nextPlayer } from "./seats.ts";
import { type Draft, handOf } from "./state.ts";

export function takeTurn(draft: Draft, move: TurnMove): void {
  const { state } = draft;
  state.step++;
  if (move.type === "play") {
    play(draft, move);
    return;
  }
  if (move.type === "take") punish(draft, state.turn, pilesDue(state), move.piles);
  else pickUp(draft);
  passTurn(draft);
}

export function passTurn(draft: Draft): void {
  const next = nextPlayer(draft.state);
  // With everyone else away, a MEAN! would come back to its own player.
  if (next === undefined) draft.state.owed = 0;
  beginTurn(draft, next ?? draft.state.turn);
}

export function win({ state, events }: Draft, seat: Seat, how: "cards" | "alone"): void {
  state.winners = [seat];
  state.owed = 0;
  events.push({ type: "over", seat, how });
}

function beginTurn({ state, context }: Draft, seat: Seat): void {
  state.turn = seat;
  state.turnSince = context.now;
  state.turns++;
}

function play(draft: Draft, move: Play): void {
  const { state } = draft;
  const seat = state.turn;
  const way = at(waysToPlay(state, move), 0);
  lay(draft, way, move);
  refill(state);
  if (handOf(state, seat).length === 0) {
    win(draft, seat, "cards");
    return;
  }
  if (way.swaps && move.swapWith !== undefined) swapHands(draft, move.swapWith);
  if (move.count === way.toClear) clear(draft);
  else passTurn(draft);
}

function lay({ state, events }: Draft, way: Playable, { count, direction }: Play): void {
  const { card, value } = way;
  const hand = handOf(state, state.turn);
  for (let laid = 0; laid < count; laid++) {
    hand.splice(hand.indexOf(card), 1);
    state.playArea.push({ card, value });
  }
  if (value === MEAN) state.owed += count;
  const before = state.direction;
  state.direction = way.direction ?? direction ?? null;
  const turned = state.direction === before ? null : state.direction;
  state.lastPlay = { seat: state.turn, card, value, count, step: state.step };
  events.push({ type: "play", seat: state.turn, card, value, count, turned });
}

function swapHands({ state, events }: Draft, partner: Seat): void {
  const [player, other] = [at(state.players, state.turn), at(state.players, partner)];
  [player.hand, other.hand] = [other.hand, player.hand];
  const [gave, got] = [other.hand.length, player.hand.length];
  events.push({ type: "swap", seat: state.turn, partner, gave, got });
}

function clear(draft: Draft): void {
  const { state, events } = draft;
  state.graveyard.push(...sweep(state));
  events.push({ type: "clear", seat: state.turn });
  const victim = nextPlayer(state);
  if (state.owed > 0 && victim !== undefined) punish(draft, victim, state.owed);
  state.owed = 0;
  beginTurn(draft, state.turn);
}

/** The picked piles come first, then the rest from the left. What can't be paid is forgiven. */
function punish(draft: Draft, seat: Seat, due: number, picked: number[] = []): void {
  const { state, events } = draft;
  const taken = picked.map((pile) => at(state.piles, pile));
  state.piles = state.piles.filter((pile) => !taken.includes(pile));
  while (taken.length < due) {
    if (state.piles.length === 0) dealPiles(draft);
    const pile = state.piles.shift();
    if (!pile) break;
    taken.push(pile);
  }
  const cards = taken.flat();
  handOf(state, seat).push(...cards);
  state.owed = 0;
  const piles = taken.length;
  events.push({ type: "take", seat, piles, cards: cards.length, forgiven: due - piles });
}

function pickUp({ state, events }: Draft): void {
  const cards = sweep(state);
  handOf(state, state.turn).push(...cards);
  events.push({ type: "pickUp", seat: state.turn, cards: cards.length });
}
