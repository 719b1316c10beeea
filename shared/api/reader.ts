// The server's wording, which has every language. A page imports only the parts that it needs.
import { withFields } from "../base/json.ts";
import { sameItems } from "../base/lists.ts";
import { isTranslated, nounIn } from "../nouns/lexicon.ts";
import { CATALOGUES } from "../text/compiled/catalogues.ts";
import { type Grammar, type Noun, plainNoun } from "../text/grammar.ts";
import type { Language } from "../text/languages.ts";
import type { Text, Worded } from "../text/message.ts";
import { wordingWith } from "../text/wording.ts";

/** Words things for someone who reads one language. */
export type Reader = {
  language: Language;
  grammar: Grammar;
  inWords(text: Text): string;
  nounOf(card: string): Noun;
  /** Some JSON, with every message in it put into words. A part with none is not copied. */
  withText<T>(value: T): Worded<T>;
  /** An answer, with the words and grammar of each card that it already names. English needs none. */
  withNouns<T extends object>(answer: T): T & { nouns?: Record<string, Noun> };
};

function stringsIn(value: unknown, found = new Set<string>()): Set<string> {
  if (typeof value === "string") found.add(value);
  else if (value && typeof value === "object")
    for (const inner of Object.values(value)) stringsIn(inner, found);
  return found;
}

/** A table's `ownWords` are never translated, even one that is spelt like a card of the deck. */
export function readerOf(language: Language = "en", ownWords: readonly string[] = []): Reader {
  const { grammar, parts } = CATALOGUES[language];
  const nounOf = (card: string): Noun =>
    isTranslated(card, language) && ownWords.includes(card)
      ? plainNoun(card)
      : nounIn(language, card);
  const inWords = wordingWith(grammar, parts, nounOf);

  function withText<T>(value: T): Worded<T> {
    if (typeof value !== "object" || value === null) return value as Worded<T>;
    if (Array.isArray(value)) {
      const items = value.map(withText);
      return (sameItems(items, value) ? value : items) as Worded<T>;
    }
    if ("say" in value || "nouns" in value || "cardName" in value) {
      return inWords(value as Text) as Worded<T>;
    }
    return withFields(value, withText) as Worded<T>;
  }

  function withNouns<T extends object>(answer: T): T {
    if (language === "en") return answer;
    const cards = [...stringsIn(answer)].filter((text) => isTranslated(text, language));
    return { ...answer, nouns: Object.fromEntries(cards.map((card) => [card, nounOf(card)])) };
  }

  return { language, grammar, inWords, nounOf, withText, withNouns };
}
