// The cards and the numbers of the game, apart from the engine so that the page can quote them.
export const PLAYERS = { min: 2, max: 8 };
export const HAND_SIZES = { min: 3, usual: 5, max: 10 };
export const MOST_FOR_ONE_DECK = 4;
export const PILES = 4;
export const PILE_SIZE = 3;
export const RUN_TO_CLEAR = 4;

export const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export const MEAN = 6;
export const SWAP = 8;
export const WILD = "wild";

export type Value = (typeof VALUES)[number];
export type Card = Value | typeof WILD;
export type Direction = "up" | "down";

/** A card in the Play Area. Only a Wild's value differs from its face. */
export type Played = { card: Card; value: Value };

/** What the Special Cards do to the direction. */
export const STEERS: Partial<Record<Card, Direction | "reverse">> = {
  1: "up",
  3: "reverse",
  10: "reverse",
  12: "down",
};

function copies(card: Card, count: number): Card[] {
  return Array<Card>(count).fill(card);
}

export function countOf(cards: Card[], card: Card): number {
  return cards.filter((other) => other === card).length;
}

/** Lowest first, and Wilds last. */
export function sorted(cards: Card[]): Card[] {
  const rank = (card: Card): number => (card === WILD ? VALUES.length + 1 : card);
  return [...cards].sort((a, b) => rank(a) - rank(b));
}

export function oneDeck(): Card[] {
  return [...VALUES, WILD].flatMap((card) => copies(card as Card, card === MEAN ? 6 : 4));
}
