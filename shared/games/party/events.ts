import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import type { End } from "../../nouns/sentence.ts";
import { cardName, type Message, say, type Text } from "../../text/message.ts";
import { describeEntry, type EntryEvent } from "../entries/entries.ts";

/** No move has an event of its own: nothing is public until its step closes. */
export type Event =
  | { type: "deal"; rows: string[] }
  | { type: "step"; step: number; steps: number; end: End | null; entries: number }
  | EntryEvent
  | { type: "scores"; scores: number[]; leaders: Seat[] }
  | { type: "row"; sentence: Text }
  | { type: "over"; winners: Seat[]; isComplete: boolean };

export function describe(event: Event, names: string[]): Message {
  const named = (seats: Seat[]): string[] => seats.map((seat) => `${names[seat]}`);
  switch (event.type) {
    case "deal":
      return say("rows.deal", { cards: event.rows.map(cardName) });
    case "step": {
      const { step, steps, end, entries } = event;
      return say("party.step", {
        step,
        steps,
        entries,
        end: step === steps - 1 ? "round" : `${end}`,
      });
    }
    case "entry":
      return describeEntry(event, names);
    case "scores": {
      const { leaders, scores } = event;
      return say("party.scores", {
        leaders: named(leaders),
        count: leaders.length,
        points: at(scores, leaders[0] ?? 0),
      });
    }
    case "row":
      return say("entries.row", { sentence: event.sentence });
    case "over":
      return say("party.over", {
        winners: named(event.winners),
        count: event.winners.length,
        isComplete: event.isComplete,
      });
  }
}

export function isNews(event: Event): boolean {
  return event.type === "entry" ? event.joins : event.type !== "deal";
}
