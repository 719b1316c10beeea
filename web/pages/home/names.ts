import { grammar } from "#grammar";
import typing from "#text/typing";
import { wordingWith } from "../../../shared/text/message.ts";
import { isBlank, nameFault, sameNamesFault, tidy } from "../../../shared/text/player-text.ts";

const inWords = wordingWith(grammar, { typing });

const SEPARATOR = /[\n\t,;，、；،\u2028\u2029]/;
const BULLET = /^(?:[-*•·–]\s+|\d+[.)]\s*)/;
// Contact lists wrap names in direction marks, and spreadsheets in quotes.
const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/g;
const QUOTED = /^["“](.*)["”]$/;

/** Reads names as people type or paste them: "Ann, Bob and Cleo", or a list with bullets. */
export function readNames(text: string): string[] {
  const whole = tidy(text.replace(DIRECTION_MARKS, ""));
  const parts = whole.split(SEPARATOR).filter((part) => !isBlank(part));
  // On a line of its own, "Mum and Dad" is one player.
  if (!whole.includes("\n")) parts.push(...(parts.pop() ?? "").split(/(?:^|\s)(?:and|&)\s/));
  return parts
    .map((part) => part.trim().replace(BULLET, "").replace(QUOTED, "$1").trim())
    .filter((name) => !isBlank(name));
}

export function namesFault(
  names: string[],
  { min, max }: { min: number; max: number },
  others = 0,
): string | null {
  const count = names.length + others;
  if (names.length === 0 && others > 0) return "Add your own name.";
  if (count < min)
    return `Add at least ${min} names, with commas between them, or a seat for a friend or a bot.`;
  if (count > max) return `That’s ${count} players, and this game takes up to ${max}.`;
  for (const name of names) {
    const fault = nameFault(name);
    if (fault) return `“${name.slice(0, 40)}” won’t do: a name ${inWords(fault)}.`;
  }
  const twins = sameNamesFault(names);
  return twins && `Names ${inWords(twins)}.`;
}
