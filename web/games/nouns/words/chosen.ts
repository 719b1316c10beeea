import text from "#text/page/word-list";
import {
  isListTooLarge,
  MOST_LIST_KIB,
  MOST_WORDS,
  withoutRepeats,
} from "../../../../shared/nouns/own-words.ts";
import { type Pack, packWords } from "../../../../shared/nouns/packs.ts";
import type { ChoicesProps, Chosen } from "../../listing.ts";

/** `needed` is the fewest words that the game can be dealt from, if it can do without the deck. */
export type WordsProps = ChoicesProps & { needed?: number };

export function wordsOf(chosen: Chosen): string[] {
  return (chosen.words ?? []) as string[];
}

export function packsOf(chosen: Chosen): Pack[] {
  return (chosen.packs ?? []) as Pack[];
}

export function countOfWords(chosen: Chosen): number {
  return withoutRepeats([...wordsOf(chosen), ...packWords(packsOf(chosen))]).length;
}

/** Why the table's own words can't be dealt, or null. */
export function listProblem({ players, chosen, needed = 0 }: WordsProps): string | null {
  if (chosen.wordsNeedPlayer) return text.notSettled();
  const words = wordsOf(chosen);
  const count = words.length;
  if (count > MOST_WORDS) {
    return text.tooManyWords({ count, most: MOST_WORDS, over: count - MOST_WORDS });
  }
  if (isListTooLarge(words)) return text.listTooLarge({ kib: MOST_LIST_KIB });
  const more = needed - countOfWords(chosen);
  if (!chosen.onlyOurWords || more <= 0) return null;
  return text.tooFewWords({ players, needed, more });
}

/** The API's options for the table's own words. */
export function wordOptions(chosen: Chosen): object {
  return { words: wordsOf(chosen), packs: packsOf(chosen), onlyOurWords: !!chosen.onlyOurWords };
}
