import { at } from "../base/lists.ts";
import type { Seat } from "../base/seats.ts";
import type { NounPhrase } from "../text/message.ts";

export const MODIFIERS = ["a", "an", "the", "some", "my", "your", "our", ""] as const;
export const PREPOSITIONS = ["in", "on"] as const;

export type Modifier = (typeof MODIFIERS)[number];
export type Preposition = (typeof PREPOSITIONS)[number];
export type End = "small" | "large";

/** A card in a row. `preposition` joins it to the next larger card. `by` is null if it was dealt. */
export type Placed = {
  card: string;
  by: Seat | null;
  modifier: Modifier;
  preposition: Preposition;
};

/** A card on its way to a row, with every choice of words made. */
export type Placing = {
  card: string;
  seat: Seat;
  end: End;
  modifier: Modifier;
  neighbourModifier: Modifier;
  preposition: Preposition;
};

/** The card that a play at this end of a row touches. With no end, the outermost. */
export function cardAtEnd<Card>(row: readonly Card[], end: End | null): Card {
  return at(row, end === "small" ? 0 : -1);
}

export function withCard(row: readonly Placed[], placing: Placing): Placed[] {
  const { card, seat, end, modifier, neighbourModifier, preposition } = placing;
  const touched = end === "small" ? 0 : row.length - 1;
  const link = end === "large" && { preposition };
  const rest = row.map((placed, index) =>
    index === touched ? { ...placed, modifier: neighbourModifier, ...link } : placed,
  );
  return end === "small"
    ? [{ card, by: seat, modifier, preposition }, ...rest]
    : [...rest, { card, by: seat, modifier, preposition: "in" }];
}

/** The cards that a play at this end has to fit: the touching pair, or the whole story. */
export function judgedCards(row: readonly Placed[], end: End, story: boolean): Placed[] {
  if (story) return [...row];
  return end === "small" ? row.slice(0, 2) : row.slice(-2);
}

/** "a Seed in Jam in a Fridge" */
export function sentenceOf(cards: readonly Placed[]): NounPhrase {
  return {
    nouns: cards.map(({ card, modifier, preposition }) => ({ card, modifier, preposition })),
  };
}
