import type { Seat } from "../../base/seats.ts";
import { counted } from "../../text/english.ts";
import type { Direction, Played } from "./cards.ts";
import { GOING, playName, stopped } from "./wording.ts";

/** Only a play names a card. The rest give counts. `turned` is the new direction, if it changed. */
export type Event =
  | { type: "deal" }
  | (Played & { type: "play"; seat: Seat; count: number; turned: Direction | null })
  | { type: "swap"; seat: Seat; partner: Seat; gave: number; got: number }
  | { type: "clear"; seat: Seat }
  | { type: "take"; seat: Seat; piles: number; cards: number; forgiven: number }
  | { type: "pickUp"; seat: Seat; cards: number }
  | { type: "newPiles"; count: number; fromPlayArea: boolean }
  | { type: "timeout" | "auto"; seat: Seat }
  | { type: "over"; seat: Seat; how: "cards" | "alone" };

function describeTake({ piles, cards, forgiven }: Extract<Event, { type: "take" }>): string {
  if (piles === 0) return "got off free: no cards were left for a Punishment Pile.";
  const mercy = forgiven ? ` The cards ran out, which forgave ${counted(forgiven, "pile")}.` : "";
  return `took ${counted(piles, "Punishment Pile")}: ${counted(cards, "card")}.${mercy}`;
}

export function describe(event: Event, names: string[]): string {
  const who = "seat" in event ? `${names[event.seat]}` : "";
  switch (event.type) {
    case "deal":
      return "The hands and the Punishment Piles were dealt.";
    case "play": {
      const played = stopped(`${who} played ${playName(event, event.count)}`);
      return event.turned ? `${played} Now it’s ${GOING[event.turned]}.` : played;
    }
    case "swap":
      return `${who} swapped hands with ${names[event.partner]}: ${counted(event.gave, "card")} for ${event.got}.`;
    case "clear":
      return `${who} cleared the Play Area, and goes again.`;
    case "take":
      return `${who} ${describeTake(event)}`;
    case "pickUp":
      return `${who} couldn’t play, and picked up ${counted(event.cards, "card")}.`;
    case "newPiles": {
      const source = event.fromPlayArea
        ? "The Play Area was shuffled to make"
        : "The Draw Deck gave";
      return `${source} ${counted(event.count, "new Punishment Pile")}.`;
    }
    case "timeout":
      return `${who} ran out of time, so the game chose the move.`;
    case "auto":
      return `${who} had no choice, so the move was automatic.`;
    case "over":
      return `${who} ${event.how === "cards" ? "has no cards left" : "is the last one here"}, and won the game!`;
  }
}

export function isNews(event: Event): boolean {
  return event.type !== "deal";
}
