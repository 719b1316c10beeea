// Cards that are played in secret in one step, and judged in the next.

import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { articleOf } from "../../nouns/deck.ts";
import { isBotsRemark } from "../../nouns/phrases.ts";
import {
  cardAtEnd,
  type End,
  judgedCards,
  type Placed,
  type Placing,
  sentenceOf,
  withCard,
} from "../../nouns/sentence.ts";
import { type Message, say, type Text } from "../../text/message.ts";

/** A card that is being judged. In a vote, its `seat` is secret until that closes. */
export type Entry = Placing & { n: number; row: number; claim: Text };

/** An entry after its vote. `judged` is the pair that it made. */
export type Revealed = Pick<Entry, "n" | "row" | "card" | "claim" | "seat"> & {
  judged: Placed[];
  picks: number;
  joins: boolean;
  /** Who laughed at it on the ballot. */
  laughs: Seat[];
};

/** The latest vote, from the fewest picks to the most. `step` is the one in which it was held. */
export type Results = { step: number; entries: Revealed[] };

export type ShownEntry = Pick<Revealed, "n" | "row" | "card" | "claim" | "judged"> & {
  yours: boolean;
  /** Told openly, since a bot's claims would give it away. */
  isBots: boolean;
};

/** The part of a view's table that a ballot and a reveal are drawn from. */
export type EntriesTable = {
  step: number;
  end: End | null;
  placed: Placed[][];
  entries: ShownEntry[];
  scores: number[];
  /** What the vote in `results` added to each score. */
  gained: number[];
  results: Results | null;
  pictures: Record<string, string[]>;
  /** The rest is yours alone. */
  hand: string[];
  articles: Placed["modifier"][];
  picks: number;
  picked: number[] | null;
  laughed: number[];
  isStillPicking: boolean;
  /** The step in which you came, if you came late. */
  joinedIn: number | null;
};

export type EntryEvent = Omit<Revealed, "n" | "judged" | "laughs"> & {
  type: "entry";
  step: number;
  sentence: Text;
  /** Who laughed at it on the ballot, if anyone. */
  laughs?: Seat[];
};

type Played = Partial<Omit<Entry, "n">> & Pick<Entry, "card" | "row">;

/** A play with the usual words wherever its player chose none. */
export function entryFor(rows: Placed[][], play: Played, seat: Seat, end: End): Omit<Entry, "n"> {
  const { card, row, claim = "", modifier = articleOf(card), preposition = "in" } = play;
  const { neighbourModifier = cardAtEnd(at(rows, row), end).modifier } = play;
  return { card, seat, row, end, claim, modifier, neighbourModifier, preposition };
}

export function pairOf(rows: Placed[][], entry: Entry): Placed[] {
  return judgedCards(withCard(at(rows, entry.row), entry), entry.end, false);
}

export function shownTo(seat: Seat | null, rows: Placed[][], entry: Entry): ShownEntry {
  const { n, row, card, claim } = entry;
  const judged = pairOf(rows, entry).map((placed) => ({ ...placed, by: null }));
  return { n, row, card, claim, yours: entry.seat === seat, judged, isBots: isBotsRemark(claim) };
}

export function eventFor(step: number, { n: _, judged, laughs, ...entry }: Revealed): EntryEvent {
  const sentence = sentenceOf(judged);
  return { type: "entry", step, ...entry, sentence, ...(laughs.length > 0 && { laughs }) };
}

export function describeEntry(event: EntryEvent, names: string[]): Message {
  const { seat, sentence, claim, picks, joins } = event;
  const saying = claim ? say("rows.saying", { remark: claim }) : ".";
  return say("entries.entry", { who: `${names[seat]}`, sentence, saying, picks, joins });
}

/** Whose own result an event is, if it is an entry that got anything. */
export function concerns(event: { type: string }): Seat | undefined {
  const { type, picks, laughs, seat } = event as EntryEvent;
  return type === "entry" && (picks > 0 || laughs) ? seat : undefined;
}

/** "What can hold a Hotel?" */
export function questionAbout(row: Placed[], end: End): Message {
  return say("entries.question", { end, noun: sentenceOf([cardAtEnd(row, end)]) });
}
