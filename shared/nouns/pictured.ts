import type { CardName, Text } from "../text/message.ts";
import type { Placed } from "./sentence.ts";

/** "🏦 Bank in 😬 Trouble", for where there are no cards to draw. */
export function rowInPictures(row: Placed[]): Text {
  return {
    nouns: row.map(({ card, preposition }) => ({ card, modifier: "", preposition })),
    isPictured: true,
  };
}

export function cardInPictures(card: string): CardName {
  return { cardName: card, isPictured: true };
}
