// What this browser has shown of the weeks and of today's guesses.

import { DAYS_A_WEEK } from "../../../shared/games/daily/numbers.ts";
import { ofSeat } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import type { DailyView, Guess, Week } from "./types.ts";

const DAYS_POSTER_IS_NEWS = 4;

const posterSeenKey = ofSeat<number>("posterSeen");
const guessesPassedKey = ofSeat<{ step: number; ns: number[] }>("guessesPassed");

export function unseenPoster(view: DailyView): Week | null {
  const { poster, joinedIn, step } = view.table;
  // Someone who is back after long finds an old one in the album.
  if (step > (poster?.week ?? 0) * DAYS_A_WEEK + 1 + DAYS_POSTER_IS_NEWS) return null;
  if (!poster || (joinedIn ?? 0) > poster.week * DAYS_A_WEEK + 1) return null;
  return poster.week > (recall(posterSeenKey(view)) ?? 0) ? poster : null;
}

export function markPosterSeen(view: DailyView, { week }: Week): void {
  remember(posterSeenKey(view), week);
}

type Guesses = { next?: Guess; pass(guess: Guess): void; startAgain(): void };

/** Today's guesses, one at a time. Each is passed once it is skipped or its answer has been read. */
export function useGuesses(view: DailyView): Guesses {
  const { step, guesses, choice } = view.table;
  const [stored, store] = useRemembered(guessesPassedKey(view));
  // Someone who has played on another device has been past them there.
  const atFirst = choice ? guesses.map(({ n }) => n) : [];
  const passed = stored?.step === step ? stored.ns : atFirst;
  return {
    next: guesses.find(({ n }) => !passed.includes(n)),
    pass: ({ n }) => store({ step, ns: [...passed, n] }),
    startAgain: () => store({ step, ns: [] }),
  };
}
