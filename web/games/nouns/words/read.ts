import { WORD_LIMIT, wordFault, wordKey } from "../../../../shared/nouns/own-words.ts";
import { isBlank } from "../../../../shared/text/player-text.ts";
import { cellsOf } from "./cells.ts";

export const WHY_DROPPED = ["long", "unreadable", "repeat", "heading", "column", "number"] as const;

export type Dropped = { text: string; why: (typeof WHY_DROPPED)[number] };
export type Reading = { words: string[]; dropped: Dropped[] };

type Cell = { text: string; why?: Dropped["why"] };

const COLUMN_OF_WORDS =
  /^((my|our) )?(words?|nouns?|terms?|items?|cards|vocab(ulary)?|word ?list|wort|wörter|mots?|palabras?|parol[ae]|palavras?|woord(en)?):?$/i;
const TITLE = /^(#+ |\/\/|sep=)|:$/;
/** A line drawn across a note, or a Markdown fence. */
const RULE = /^([-=_*:]+$|```)/;
const MOST_TITLE_LINES = 6;

const filled = (line: string[]): string[] => line.filter((cell) => !isBlank(cell));

/** The line that names the column of words, or -1. Under a title, it has to stand out. */
function headerOf(lines: string[][]): number {
  const first = lines.findIndex((line) => filled(line).length > 0);
  const top = lines.slice(0, first + MOST_TITLE_LINES);
  return top.findIndex((line, index) => {
    if (!line.some((cell) => COLUMN_OF_WORDS.test(cell))) return false;
    const above = filled(lines[index - 1] ?? []);
    if (filled(line).length === 1) return above.length === 0 || TITLE.test(above.join());
    // Several cells are a header only over a table, and not in a list that has the word "Word".
    const below = lines.slice(index + 1).filter((other) => filled(other).length > 0);
    const alike = below.filter((other) => other.length === line.length);
    return alike.length * 2 > below.length && above.length < filled(line).length;
  });
}

function sorted(lines: string[][]): Cell[] {
  const header = headerOf(lines);
  const names = lines[header] ?? [];
  const column =
    filled(names).length > 1 ? names.findIndex((name) => COLUMN_OF_WORDS.test(name)) : -1;
  return lines.flatMap((line, index) =>
    line.map((text, place): Cell => {
      if (index <= header || (TITLE.test(line[0] ?? "") && filled(line).length === 1)) {
        return { text, why: "heading" };
      }
      if (column >= 0) return place === column ? { text } : { text, why: "column" };
      const isNumbering = place === 0 && filled(line).length === 2 && /^\d+$/.test(text);
      return isNumbering ? { text, why: "number" } : { text };
    }),
  );
}

function faultOf(text: string): Dropped["why"] | undefined {
  if (/[\p{Cc}\ufffd]/u.test(text)) return "unreadable";
  if (!wordFault(text)) return undefined;
  return text.length > WORD_LIMIT.characters ? "long" : "unreadable";
}

/** Makes cards of a list, however it was typed or saved, and accounts for all that it leaves out. */
export function readWords(list: string): Reading {
  const words = new Map<string, string>();
  const dropped: Dropped[] = [];
  for (const cell of sorted(cellsOf(list))) {
    const { text } = cell;
    if (isBlank(text) || RULE.test(text)) continue;
    const key = wordKey(text);
    const why = cell.why ?? faultOf(text) ?? (words.has(key) ? "repeat" : undefined);
    if (why) dropped.push({ text, why });
    else words.set(key, text);
  }
  return { words: [...words.values()], dropped };
}
