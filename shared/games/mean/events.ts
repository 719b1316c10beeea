import type { Seat } from "../../base/seats.ts";
import { type Message, say } from "../../text/message.ts";
import { going, playName } from "./card-names.ts";
import type { Direction, Played } from "./cards.ts";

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

export function describe(event: Event, names: string[]): Message {
  const who = "seat" in event ? `${names[event.seat]}` : "";
  switch (event.type) {
    case "deal":
      return say("mean.deal");
    case "play": {
      const cards = playName(event, event.count);
      if (!event.turned) return say("mean.play", { who, cards });
      return say("mean.playAndTurn", { who, cards, going: going(event.turned) });
    }
    case "swap":
      return say("mean.swap", {
        who,
        partner: `${names[event.partner]}`,
        gave: event.gave,
        got: event.got,
      });
    case "clear":
      return say("mean.clear", { who });
    case "take": {
      const { piles, cards, forgiven } = event;
      return piles ? say("mean.take", { who, piles, cards, forgiven }) : say("mean.free", { who });
    }
    case "pickUp":
      return say("mean.pickUp", { who, cards: event.cards });
    case "newPiles":
      return say("mean.newPiles", { count: event.count, fromPlayArea: event.fromPlayArea });
    case "timeout":
      return say("mean.timeout", { who });
    case "auto":
      return say("mean.auto", { who });
    case "over":
      return say("mean.over", { who, how: event.how });
  }
}

export function isNews(event: Event): boolean {
  return event.type !== "deal";
}

export function concerns(event: Event): Seat | undefined {
  return event.type === "swap" ? event.partner : undefined;
}
