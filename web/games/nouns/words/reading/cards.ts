// Makes cards of cells, and accounts for all that it changes or leaves out.

import { WORD_LIMIT, wordFault, wordKey } from "../../../../../shared/nouns/own-words.ts";
import { isBlank } from "../../../../../shared/text/player-text.ts";
import { withoutBullet, withoutNumber, withoutQuotes } from "../../../../ui/typed-list.ts";
import { RULE } from "./layout.ts";
import { withoutMarkup } from "./markup.ts";

export const WHY_DROPPED = [
  "long",
  "unreadable",
  "repeat",
  "heading",
  "comment",
  "total",
  "column",
  "number",
  "markup",
  "cut",
] as const;
export const WHY_CHANGED = ["split", "number", "bullet", "markup", "quotes", "spaces"] as const;

export type Dropped = { text: string; why: (typeof WHY_DROPPED)[number] };
export type Changed = { text: string; to: string; why: (typeof WHY_CHANGED)[number] };
export type Cards = { words: string[]; dropped: Dropped[]; changed: Changed[] };

/** `why` is set if the cell's place has already ruled it out. */
export type Cell = { text: string; why?: Dropped["why"] };

export type Tidying = { isNumbered: boolean; hasMarkup: boolean; isTable: boolean };

function withPlainSpaces(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function tidied(cell: string, tidying: Tidying): { word: string; whys: Changed["why"][] } {
  const steps: [Changed["why"], boolean, (text: string) => string][] = [
    ["markup", tidying.hasMarkup, withoutMarkup],
    ["spaces", true, withPlainSpaces],
    ["bullet", true, withoutBullet],
    ["number", tidying.isNumbered, withoutNumber],
    // A table's own quotes are gone already, so any that are left were meant.
    ["quotes", !tidying.isTable || !cell.startsWith('"'), withoutQuotes],
  ];
  let word = cell.normalize("NFC");
  const whys: Changed["why"][] = [];
  for (const [why, applies, step] of steps) {
    const next = applies ? step(word) : word;
    if (next !== word) whys.push(why);
    word = next;
  }
  return { word: word.normalize("NFC"), whys };
}

function faultOf(word: string): Dropped["why"] | undefined {
  if (/[\p{Cc}\ufffd]/u.test(word)) return "unreadable";
  if (!wordFault(word)) return undefined;
  return word.length > WORD_LIMIT.characters ? "long" : "unreadable";
}

export function cardsOf(cells: Cell[], tidying: Tidying): Cards {
  const words = new Map<string, string>();
  const dropped: Dropped[] = [];
  const changed: Changed[] = [];
  for (const { text, why: ruledOut } of cells) {
    if (isBlank(text)) continue;
    if (ruledOut || RULE.test(text)) {
      dropped.push({ text, why: RULE.test(text) ? "markup" : (ruledOut ?? "markup") });
      continue;
    }
    const { word, whys } = tidied(text, tidying);
    const key = wordKey(word);
    const onlyLayout = whys.includes("number") ? "number" : "markup";
    const why = isBlank(word) ? onlyLayout : words.has(key) ? "repeat" : faultOf(word);
    if (why) {
      dropped.push({ text, why });
      continue;
    }
    words.set(key, word);
    changed.push(...whys.map((why) => ({ text, to: word, why })));
  }
  return { words: [...words.values()], dropped, changed };
}
