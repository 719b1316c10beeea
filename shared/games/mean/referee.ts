// Why a move can't be made. Every reason rests only on what its player can see.

import type { Seat } from "../../base/seats.ts";
import { counted } from "../../text/english.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { countOf, WILD } from "./cards.ts";
import type { Play, TurnMove } from "./moves.ts";
import { pilesDue, playable, wayOut, waysToPlay } from "./play-area.ts";
import { partners } from "./seats.ts";
import { handOf, type State } from "./state.ts";
import { GOING, reach, some, stopped } from "./wording.ts";

export function objection(state: State, seat: Seat, move: TurnMove): Refusal | null {
  if (move.step !== state.step) {
    return refuse("stale", "The game has moved on since you chose that. Take another look.");
  }
  if (seat !== state.turn) return refuse("not_your_turn", "It isn’t your turn.");
  if (move.type === "play" && countOf(handOf(state, seat), move.card) < move.count) {
    return refuse("not_in_hand", stopped(`You don’t hold ${some(move.card, move.count)}`));
  }
  const fault = move.type === "play" ? playFault(state, move) : wayOutFault(state, move);
  return fault ? refuse("against_rules", fault) : null;
}

function playFault(state: State, move: Play): string | null {
  if (move.card === WILD && !move.as) return "A Wild needs a value: say what you play it “as”.";
  const [way] = waysToPlay(state, move);
  if (!way) return valueFault(state);
  if (move.count > way.most) {
    return `It takes ${some(way.value, way.toClear)} to clear the Play Area, and you can’t play more.`;
  }
  if (!way.direction && !move.direction) {
    return "The Play Area is blank, so choose a direction: up or down.";
  }
  if (way.swaps && !partners(state).some((seat) => seat === move.swapWith)) {
    return "An 8 swaps hands, so “swapWith” must be another player who is still in the game.";
  }
  return null;
}

function valueFault({ owed, direction, playArea }: State): string {
  const top = playArea.at(-1);
  return owed === 0 && top && direction
    ? `It’s ${GOING[direction]}, so you need ${reach(top.value, direction)}.`
    : `You owe ${counted(owed, "pile")}. Only a MEAN! passes that on.`;
}

function wayOutFault(state: State, move: Exclude<TurnMove, Play>): string | null {
  const allowed = wayOut(state, playable(state));
  if (!allowed) return "You have a card that you can play, so you must play.";
  if (move.type === "pickUp") {
    return allowed === "take"
      ? "You have to take from the Punishment Piles, not the Play Area."
      : null;
  }
  if (allowed === "pickUp") return "You owe no piles. Pick up the Play Area instead.";
  const { piles = [] } = move;
  const due = pilesDue(state);
  if (piles.length > due) return `Pick no more than ${counted(due, "pile")}.`;
  const missing = piles.find((pile) => pile >= state.piles.length);
  return missing === undefined ? null : `There is no pile ${missing}. They count from 0.`;
}
