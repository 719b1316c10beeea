// The one picture of a play, for the page and for what is shared: the outer noun large, and the
// inner one in a disc before it.

import type { Joke } from "../../../shared/nouns/joke.ts";
import { picturesIn, printed } from "./cards.tsx";

export const PICTURE = { width: 120, height: 100 };
export const DISC = { x: 90, y: 73, radius: 25 };
/** The card that stands for an outer noun with no picture. */
export const BOX = { x: 8, y: 6, width: 92, height: 68 };

/** An emoji, or a line of a word, centred on a point. */
export type Mark = { text: string; x: number; y: number; size: number; isWord?: true };

type Layout = { hasBox: boolean; outer: Mark[]; inner: Mark[] };
type Area = { x: number; y: number; width: number; height: number };

/** Of a bold letter, in ems. */
const LETTER_WIDTH = 0.66;

function inType(card: string, { x, y, width, height }: Area, isSmall: boolean): Mark[] {
  const word = printed(card);
  // A small picture has its sentence beside it, and no room for a word.
  const lines = isSmall ? [...word].slice(0, 1) : word.split(" ");
  const longest = Math.max(...lines.map((line) => [...line].length));
  const size = Math.min(height / lines.length, width / (longest * LETTER_WIDTH));
  const top = y - (size * (lines.length - 1)) / 2;
  return lines.map((text, line) => ({ text, x, y: top + line * size, size, isWord: true }));
}

export function layoutOf(joke: Omit<Joke, "claim">, isSmall = false): Layout {
  const [outer = joke.card, inner] = joke.cards.map(({ card }) => card).reverse();
  const marks = (card: string, one: Omit<Mark, "text">, two: Omit<Mark, "text">[]): Mark[] =>
    picturesIn({ table: joke }, card).map((text, index, all) => ({
      text,
      ...((all.length > 1 && two[index]) || one),
    }));
  const outside = marks(outer, { x: 50, y: 46, size: 72 }, [
    { x: 30, y: 54, size: 46 },
    { x: 74, y: 28, size: 44 },
  ]);
  const { x, y } = DISC;
  const inside = (card: string): Mark[] => {
    const pictures = marks(card, { x, y, size: 30 }, [
      { x: x - 10.5, y, size: 18 },
      { x: x + 10.5, y, size: 18 },
    ]);
    return pictures.length > 0 ? pictures : inType(card, { x, y, width: 45, height: 26 }, isSmall);
  };
  const hasBox = outside.length === 0;
  return {
    hasBox,
    outer: hasBox ? inType(outer, { x: 54, y: 30, width: 84, height: 36 }, isSmall) : outside,
    inner: inner === undefined ? [] : inside(inner),
  };
}
