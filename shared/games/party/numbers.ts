// Apart from the rules, so that the page can use them without loading those.
export const PLAYERS = { min: 3, max: 30 };
export const CARDS_EACH = [4, 6, 8] as const;
export const HAND_SIZE = 5;
export const FIRST_ROWS = 4;
/** Dealt for each later step that goes smaller, since small ends soon hold nothing. */
export const MORE_ROWS = 2;
export const MOST_SWAPPED = 3;
export const FEWEST_OWN_WORDS = 20;
/** A step's length in a party that is played right now. */
export const LIVE_SECONDS = 150;
/** The last reveal takes less than this, at any size of table. */
export const FINALE_SECONDS = 60;
