import { type Card, type Direction, MEAN, type Played, WILD } from "./cards.ts";

export const GOING: Record<Direction, string> = { up: "Going Up", down: "Going Down" };

const NUMBERS = ["two", "three", "four", "five", "six"];

function cardName(card: Card): string {
  if (card === WILD) return "Wild";
  return card === MEAN ? "MEAN!" : `${card}`;
}

/** "an 8", "three 7s" or "two MEAN! cards" */
export function some(card: Card, count = 1): string {
  const name = cardName(card);
  if (count === 1) return `${card === 8 || card === 11 ? "an" : "a"} ${name}`;
  return `${NUMBERS[count - 2] ?? count} ${name}${card === MEAN ? " cards" : "s"}`;
}

/** As `some`, with a Wild's value: "a Wild as a 4". */
export function playName({ card, value }: Played, count = 1): string {
  return card === WILD ? `${some(card, count)} as ${some(value)}` : some(card, count);
}

/** "7 or higher" */
export function reach(top: number, direction: Direction): string {
  return `${top} or ${direction === "up" ? "higher" : "lower"}`;
}

/** Adds a full stop, unless "MEAN!" has ended the sentence already. */
export function stopped(sentence: string): string {
  return sentence.endsWith("!") ? sentence : `${sentence}.`;
}
