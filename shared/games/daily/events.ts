import type { Seat } from "../../base/seats.ts";
import type { Joke } from "../../nouns/joke.ts";
import { type Placed, sentenceOf } from "../../nouns/sentence.ts";
import { type Message, say, type Text } from "../../text/message.ts";
import { describeEntry, type EntryEvent } from "../entries/entries.ts";

/** Of the guesses in a week, how many were right, and the most in any week so far. */
export type Team = { right: number; guesses: number; best: number };

/** How a week came out. Two people are a `team`, and have no champion. */
export type Poster = {
  week: number;
  champions: Seat[];
  team: Team | null;
  /** Of those who took part, best first. */
  scores: { seat: Seat; score: number }[];
  rows: Placed[][];
  pictures: Record<string, string[]>;
  best: { seat: Seat; joke: Joke } | null;
  streak: number;
};

/** No move has an event of its own: nothing is public until its day ends. */
export type Event =
  | { type: "day"; step: number; question: Text; twist: Text }
  | (EntryEvent & { wasGuessed?: true })
  | (Poster & { type: "week" });

function describeWeek({ week, champions, team, rows }: Poster, names: string[]): Message {
  const outcome = team
    ? say("daily.teamWeek", { week, ...team })
    : say("daily.champions", {
        week,
        names: champions.map((seat) => `${names[seat]}`),
        count: champions.length,
      });
  const [longest] = rows.toSorted((a, b) => b.length - a.length);
  return longest ? say("daily.withRow", { outcome, sentence: sentenceOf(longest) }) : outcome;
}

export function describe(event: Event, names: string[]): Message {
  if (event.type === "day")
    return say("daily.today", { question: event.question, twist: event.twist });
  if (event.type === "week") return describeWeek(event, names);
  if (!event.wasGuessed) return describeEntry(event, names);
  const { seat, sentence, claim, picks } = event;
  const saying = claim ? say("rows.saying", { remark: claim }) : ".";
  return say("daily.guessedEntry", { who: `${names[seat]}`, sentence, saying, picks });
}

export function isNews(event: Event): boolean {
  return event.type !== "entry" || event.joins || !!event.wasGuessed;
}
