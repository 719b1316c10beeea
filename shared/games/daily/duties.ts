// What a day offers each seat. None of it is owed.

import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import type { Placed } from "../../nouns/sentence.ts";
import { dayOfWeek, FEWEST_TO_VOTE_ON, weekOf } from "./numbers.ts";
import type { DailyEntry, Player, State } from "./state.ts";

export function isVotingDay({ entries }: State): boolean {
  return entries.length >= FEWEST_TO_VOTE_ON;
}

/** The rows that yesterday's cards were played on. */
export function judgedRows({ step, rows, lastRows }: State): Placed[][] {
  return dayOfWeek(step) === 1 ? lastRows : rows;
}

export function guessAt({ players }: State, seat: Seat, { n }: DailyEntry): string | undefined {
  return at(players, seat).guesses.find((guess) => guess.n === n)?.card;
}

/** On a day of guessing, a card is kept from those who have yet to guess at it. */
export function canSee(state: State, seat: Seat | null, entry: DailyEntry): boolean {
  if (isVotingDay(state) || entry.among.length === 0) return true;
  return seat !== null && (entry.seat === seat || guessAt(state, seat, entry) !== undefined);
}

export function hasBlank({ players, step }: State, seat: Seat): boolean {
  return at(players, seat).blankWeek < weekOf(step);
}

export function hasJudged({ picks, guesses }: Player): boolean {
  return picks !== null || guesses.length > 0;
}

export function hasActed(player: Player): boolean {
  return player.choice !== null || hasJudged(player);
}

/** How many whole days a player has let go by. */
export function daysGoneBy({ players, days }: State, seat: Seat): number {
  const player = at(players, seat);
  return hasActed(player) ? 0 : Math.max(0, days - player.lastDay - 1);
}

export function daysActed({ players }: State, seat: Seat): number {
  const player = at(players, seat);
  return player.daysActed + (hasActed(player) ? 1 : 0);
}
