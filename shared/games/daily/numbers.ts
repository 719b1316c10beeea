// Apart from the rules, so that the page can use them without loading those.
export const PLAYERS = { min: 1, max: 30 };
export const HAND_SIZE = 7;
export const DAYS_A_WEEK = 7;
/** With fewer entries than this a vote would give their players away, so they are guessed at. */
export const FEWEST_TO_VOTE_ON = 3;
export const CARDS_TO_GUESS_AMONG = 4;

/** Counted from 1, as steps are. */
export function weekOf(step: number): number {
  return Math.ceil(step / DAYS_A_WEEK);
}

export function dayOfWeek(step: number): number {
  return ((step - 1) % DAYS_A_WEEK) + 1;
}
