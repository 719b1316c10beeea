// The cards in this page's language. Each answer brings those that it names.

import type { Nouns } from "../../shared/api/answers.ts";
import { type Noun, plainNoun } from "../../shared/text/grammar.ts";
import { isolated } from "../../shared/text/message.ts";
import { faceOf } from "../../shared/text/wording.ts";

const known = new Map<string, Noun>();

export function learnNouns(nouns: Nouns = {}): void {
  for (const [card, noun] of Object.entries(nouns)) known.set(card, noun);
}

export function nounOf(card: string): Noun {
  return known.get(card) ?? plainNoun(card);
}

/** A card's name, ready to go into a message. */
export function cardLabel(card: string): string {
  return isolated(faceOf(nounOf(card)));
}
