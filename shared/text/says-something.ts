import type { Text } from "./message.ts";

const FEWEST_WORDS = 2;
const FEWEST_LETTERS = 5;

/** Whether a remark is more than a keystroke or a mash: two words, and five different letters. */
export function saysSomething(remark: Text): boolean {
  if (typeof remark !== "string") return true;
  const pieces = [...new Intl.Segmenter(undefined, { granularity: "word" }).segment(remark)];
  const letters = new Set(remark.toLowerCase().match(/\p{L}/gu));
  return (
    pieces.filter(({ isWordLike }) => isWordLike).length >= FEWEST_WORDS &&
    letters.size >= FEWEST_LETTERS
  );
}
