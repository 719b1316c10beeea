// What a step asks of each seat.

import { at } from "../../base/lists.ts";
import { canWin, type Seat, takesTurns } from "../../base/seats.ts";
import type { End } from "../../nouns/sentence.ts";
import { hasFinished, mostPicksAmong } from "../entries/votes.ts";
import type { State } from "./state.ts";

export function stepsIn({ options }: State): number {
  return options.cards + 1;
}

/** The end that is played on. The last step only votes. */
export function endOf(state: State): End | null {
  if (state.step >= stepsIn(state)) return null;
  return state.step % 2 === 1 ? "small" : "large";
}

/** The player of the only entry votes too, or the table would see who wasn't being waited for. */
export function picksFor({ entries, roles, botsVote }: State, seat: Seat): number {
  const mayVote = canWin(roles[seat]) && (roles[seat] !== "bot" || botsVote);
  return mayVote && entries.length > 0 ? mostPicksAmong(entries) : 0;
}

export function owesVote(state: State, seat: Seat): boolean {
  return !hasFinished(at(state.players, seat)) && picksFor(state, seat) > 0;
}

export function hasWorkLeft(state: State, seat: Seat): boolean {
  if (state.winners || !canWin(state.roles[seat])) return false;
  return owesVote(state, seat) || (endOf(state) !== null && !at(state.players, seat).choice);
}

export function hasActed({ players }: State, seat: Seat): boolean {
  const { picks, choice } = at(players, seat);
  return picks !== null || choice !== null;
}

export function awaited(state: State): Seat[] {
  return [...state.roles.keys()].filter(
    (seat) => takesTurns(state.roles[seat]) && hasWorkLeft(state, seat),
  );
}

export function people({ roles }: State): Seat[] {
  return [...roles.keys()].filter((seat) => roles[seat] !== "bot");
}

/** Whether the step can close before its time. One person can't hurry it past those who are away. */
export function isStepDone(state: State): boolean {
  if (state.winners || awaited(state).length > 0) return false;
  const everyone = people(state);
  return (
    everyone.filter((seat) => hasActed(state, seat)).length >= 2 ||
    !everyone.some((seat) => hasWorkLeft(state, seat))
  );
}
