import { ABSTRACT, PHYSICAL } from "./nouns.ts";
import type { Modifier } from "./wording.ts";

export type Noun = { card: string; article: Modifier; physical: boolean };

function read(list: string, physical: boolean): Noun[] {
  return list
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((entry) => {
      const [, article = "", card = entry] = /^(an?|the) (.+)$/.exec(entry) ?? [];
      return { card, article: article as Modifier, physical };
    });
}

export const DECK: readonly Noun[] = [...read(PHYSICAL, true), ...read(ABSTRACT, false)];

const ARTICLES = new Map(DECK.map(({ card, article }) => [card, article]));

export function deckFor({ physical }: { physical: boolean }): string[] {
  return DECK.filter((noun) => noun.physical || !physical).map((noun) => noun.card);
}

/** A stored game may hold a noun that has since left the deck. It goes without an article. */
export function articleOf(card: string): Modifier {
  return ARTICLES.get(card) ?? "";
}
