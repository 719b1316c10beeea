// Every card in every language.

import { WORDS } from "../text/compiled/words.ts";
import { type Noun, plainNoun } from "../text/grammar.ts";
import { LANGUAGES, type Language } from "../text/languages.ts";
import { articleOf, isPlural } from "./deck.ts";
import { picturesFor } from "./pictures.ts";

function englishNoun(card: string): Noun {
  return {
    word: card,
    tags: isPlural(card) ? ["own", "plural"] : ["own"],
    pictures: picturesFor(card),
  };
}

export function isTranslated(card: string, language: Language): boolean {
  return Object.hasOwn(WORDS[language], card);
}

/** A pun doesn't travel, so a second picture is kept only by a word that has the second meaning. */
export function nounIn(language: Language, card: string): Noun {
  if (language === "en") return englishNoun(card);
  const noun = isTranslated(card, language) && WORDS[language][card];
  if (!noun) return plainNoun(card);
  const article = articleOf(card);
  return {
    ...noun,
    dealtWith: article === "an" ? "a" : article,
    pictures: picturesFor(card).slice(0, noun.tags.includes("pun") ? 2 : 1),
  };
}

/** A word that stays as it was typed. If a card is spelt the same, an unseen mark tells them apart. */
export function asOwnWord(word: string): string {
  const isCard = (Object.keys(LANGUAGES) as Language[]).some((language) =>
    isTranslated(word, language),
  );
  return isCard ? `${word}\u2060` : word;
}
