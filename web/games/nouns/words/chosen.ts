import text from "#text/page/word-list";
import {
  isListTooLarge,
  MOST_LIST_KIB,
  MOST_WORDS,
  withoutRepeats,
} from "../../../../shared/nouns/own-words.ts";
import type { ChoicesProps, Chosen } from "../../listing.ts";
import { packWords } from "./packs.ts";

/** `needed` is the fewest words that the game can be dealt from. */
export type WordsProps = ChoicesProps & { needed: number };

export function wordsOf(chosen: Chosen): string[] {
  return (chosen.words ?? []) as string[];
}

export function wordsWithPacks(chosen: Chosen): string[] {
  return withoutRepeats([...wordsOf(chosen), ...packWords((chosen.packs ?? []) as string[])]);
}

/** Why the table's own words can't be dealt, or null. */
export function listFault({ players, chosen, needed }: WordsProps): string | null {
  const words = wordsWithPacks(chosen);
  const count = words.length;
  if (count > MOST_WORDS) {
    return text.tooManyWords({ count, most: MOST_WORDS, over: count - MOST_WORDS });
  }
  if (isListTooLarge(words)) return text.listTooLarge({ kib: MOST_LIST_KIB });
  if (!chosen.onlyOurWords || count >= needed) return null;
  return text.tooFewWords({ players, needed, more: needed - count });
}
