// What a language does that no message can: putting a noun into a sentence.

/** A card in one language. */
export type Noun = {
  /** As it is written in the middle of a sentence. */
  word: string;
  /** Its gender and number, its usual article, and whatever else its grammar asks about. */
  tags: string[];
  /** Irregular forms, by a name that its grammar knows. `face` is how the card itself spells it. */
  forms?: Record<string, string>;
  /** The English modifier that the card is dealt with, which stands for its usual article here. */
  dealtWith?: string;
  pictures?: string[];
};

/** The part that a noun plays in its sentence. All but the first two come with a preposition. */
export const NOUN_ROLES = ["subject", "object", "in", "on", "into", "onto", "of", "to"] as const;

export type NounRole = (typeof NOUN_ROLES)[number];

/** `before` ends with its own space or apostrophe: "in einem ", "dans l’". */
export type Inflected = { before: string; word: string };

export type Grammar = {
  /** For `Intl`. */
  locale: string;
  direction: "ltr" | "rtl";
  inflect(noun: Noun, modifier: string, role: NounRole): Inflected;
};

/** A word that has no entry, such as one of a table's own. */
export function plainNoun(word: string): Noun {
  return { word, tags: ["own"] };
}

export type Article = "none" | "a" | "the" | "mass" | "some" | "my" | "your" | "our";

function usualArticle({ tags }: Noun): Article {
  if (tags.includes("name")) return "none";
  return tags.includes("the") ? "the" : tags.includes("mass") ? "mass" : "a";
}

/**
 * What an English modifier asks for in a language whose nouns can't go bare. `isUsual` tells when
 * the noun's own irregular preposition applies.
 */
export function articleFor(noun: Noun, modifier: string): { article: Article; isUsual: boolean } {
  if (noun.tags.includes("own")) return { article: "none", isUsual: true };
  const usual = usualArticle(noun);
  const asked = modifier === "an" ? "a" : modifier;
  const isAsDealt = !asked || asked === noun.dealtWith || (usual === "none" && asked === "the");
  const article = isAsDealt ? usual : (asked as Article);
  return { article, isUsual: article === usual };
}

/** A noun's own preposition, in a language that doesn't tell "in" from "into". */
export function irregularBefore({ forms }: Noun, role: NounRole): string | undefined {
  return forms?.[role === "into" ? "in" : role === "onto" ? "on" : role];
}

/** Joins the words that go before a noun, leaving out any that are empty. */
export function spaced(...words: (string | undefined)[]): string {
  return words.map((word) => (!word || word.endsWith("’") ? (word ?? "") : `${word} `)).join("");
}

export function listIn({ locale }: Grammar, items: readonly string[]): string {
  // A phone takes a while to load what `Intl` needs, and most lists have one item.
  if (items.length < 2) return items.join("");
  // Spanish has "e" for "y" before an i, which `Intl` sees in "Íñigo" only with the accent apart.
  return new Intl.ListFormat(locale).format(items.map((item) => item.normalize("NFD"))).normalize();
}
