// Reads shared/text/<language>/nouns.txt, and finds what is wrong with one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../bin/programs.js";
import type { Noun } from "../../shared/text/grammar.ts";

export type NounList = [card: string, noun: Noun][];

/** A line is `Card | word | tags | form=spelling, form=spelling`. */
export function parseNouns(text: string): NounList {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && !line.startsWith("#"));
  return lines.map((line) => {
    const [card = "", word = "", tags = "", forms] = line.split("|").map((part) => part.trim());
    const noun: Noun = { word, tags: tags.split(/ +/) };
    if (forms) noun.forms = Object.fromEntries(forms.split(/, */).map((form) => form.split("=")));
    return [card, noun];
  });
}

/** English has none, since a card's name is its English word. */
export function readNouns(language: string): NounList {
  const path = join(ROOT, "shared/text", language, "nouns.txt");
  return existsSync(path) ? parseNouns(readFileSync(path, "utf8")) : [];
}

export function nounFaults(language: string, nouns: NounList, cards: string[]): string[] {
  const listed = nouns.map(([card]) => card);
  const faults = cards
    .filter((card) => !listed.includes(card))
    .map((card) => `lacks the noun ${card}`);
  const cardByWord = new Map<string, string>();
  for (const [index, [card, { word, tags, forms }]] of nouns.entries()) {
    if (!cards.includes(card)) faults.push(`has the noun ${card}, which is not a card`);
    if (listed.indexOf(card) < index) faults.push(`has ${card} twice`);
    if (!word || !tags[0]) faults.push(`has no word or no tags for ${card}`);
    const face = (forms?.face ?? word).toLowerCase();
    const twin = cardByWord.get(face);
    if (twin) faults.push(`calls both ${twin} and ${card} “${word}”`);
    cardByWord.set(face, card);
  }
  return faults.map((fault) => `${language} ${fault}.`);
}
