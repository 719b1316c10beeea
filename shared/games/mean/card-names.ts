import { type Message, say } from "../../text/message.ts";
import { type Card, type Direction, type Played, WILD } from "./cards.ts";

export function going(direction: Direction): Message {
  return say("meanCards.going", { direction });
}

/** "an 8", "three 7s" or "two MEAN! cards" */
export function some(card: Card, count = 1): Message {
  return count === 1 ? say("meanCards.one", { card }) : say("meanCards.several", { card, count });
}

/** As `some`, with a Wild's value: "a Wild as a 4". */
export function playName({ card, value }: Played, count = 1): Message {
  const cards = some(card, count);
  return card === WILD ? say("meanCards.wildAs", { cards, value: some(value) }) : cards;
}

/** "7 or higher" */
export function reach(top: number, direction: Direction): Message {
  return say("meanCards.reach", { top, direction });
}
