import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import type { End } from "../../nouns/sentence.ts";
import { cardName, type Message, say, type Text } from "../../text/message.ts";

/** No move has an event of its own: nothing is public until its step closes. */
export type Event =
  | { type: "deal"; rows: string[] }
  | { type: "step"; step: number; steps: number; end: End | null; entries: number }
  | {
      type: "entry";
      step: number;
      seat: Seat;
      card: string;
      row: number;
      sentence: Text;
      claim: Text;
      picks: number;
      joins: boolean;
      /** Who laughed at it on the ballot, if anyone. */
      laughs?: Seat[];
    }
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
    case "entry": {
      const { seat, sentence, claim, picks, joins } = event;
      const saying = claim ? say("rows.saying", { remark: claim }) : ".";
      return say("party.entry", { who: `${names[seat]}`, sentence, saying, picks, joins });
    }
    case "scores": {
      const { leaders, scores } = event;
      return say("party.scores", {
        leaders: named(leaders),
        count: leaders.length,
        points: at(scores, leaders[0] ?? 0),
      });
    }
    case "row":
      return say("party.row", { sentence: event.sentence });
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

export function concerns(event: Event): Seat | undefined {
  return event.type === "entry" && (event.picks > 0 || event.laughs) ? event.seat : undefined;
}
