import { ABSTRACT, PHYSICAL } from "./nouns.ts";
import { withoutRepeats } from "./own-words.ts";
import { type Pack, packWords } from "./packs.ts";
import type { Modifier } from "./sentence.ts";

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

const PLURALS = ["Noodles", "Pyjamas", "Twins", "Andes", "Himalayas", "Olympics"];

export function isPlural(card: string): boolean {
  return PLURALS.includes(card);
}

export type DeckChoice = {
  physical: boolean;
  words?: string[];
  packs?: Pack[];
  onlyOurWords?: boolean;
};

/** Every view asks, and finding the repeats in a long list costs more than all the rest of a move. */
const added = new WeakMap<DeckChoice, ReadonlySet<string>>();

/** What a table has added to the deck: its own words, and its packs. */
export function addedWords(choice: DeckChoice): ReadonlySet<string> {
  const { words = [], packs = [] } = choice;
  const found =
    added.get(choice) ??
    new Set(packs.length > 0 ? withoutRepeats([...words, ...packWords(packs)]) : words);
  added.set(choice, found);
  return found;
}

/** A table's own word takes the place of a noun that is spelt the same. */
export function deckFor(choice: DeckChoice): string[] {
  const words = [...addedWords(choice)];
  if (choice.onlyOurWords) return words;
  const nouns = DECK.filter((noun) => noun.physical || !choice.physical).map((noun) => noun.card);
  return withoutRepeats([...words, ...nouns]);
}

/** A word that is not in the deck goes without an article. */
export function articleOf(card: string): Modifier {
  return ARTICLES.get(card) ?? "";
}
