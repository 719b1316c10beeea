import { at } from "../../base/lists.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { addedWords, articleOf } from "../../nouns/deck.ts";
import { picturesOf } from "../../nouns/pictures.ts";
import { cardAtEnd, type End, type Placed } from "../../nouns/sentence.ts";
import type { Text } from "../../text/message.ts";
import type { GameView } from "../contract.ts";
import {
  type EntriesTable,
  pairOf,
  questionAbout,
  type ShownEntry,
  shownTo,
} from "../entries/entries.ts";
import { mostPicksAmong } from "../entries/votes.ts";
import { canSee, guessAt, hasBlank, isVotingDay, judgedRows } from "./duties.ts";
import type { Event, Poster, Team } from "./events.ts";
import type { Choice, Move } from "./moves.ts";
import type { Options } from "./options.ts";
import { type DailyEntry, type State, seatsOf } from "./state.ts";
import { TWISTS } from "./twists.ts";

/** `text` is the question in words. */
export type Question = { card: string; end: End; text: Text };

/** An entry to guess at. The rest is added for those who may see its card. */
export type ShownGuess = { n: number; seat: Seat; among: string[]; question: Question } & Partial<{
  card: string;
  claim: Text;
  judged: Placed[];
  guessed: string;
}>;

export type Table = Omit<EntriesTable, "results"> & {
  results: State["results"];
  question: Question & { row: number };
  /** The one that the cards being judged answer. */
  lastQuestion: Question | null;
  twist: Text;
  rows: string[][];
  guesses: ShownGuess[];
  streak: number;
  team: Team;
  poster: Poster | null;
  /** Who has played or passed today. */
  done: Seat[];
  wordCount: number;
  /** These are yours alone. */
  choice: Choice | null;
  hasBlank: boolean;
};

export type Daily = { state: State; move: Move; options: Options; table: Table; event: Event };

export function optionsToShow({ words: _, ...options }: Options): Options {
  return options;
}

/** It follows from the seat and the day alone, so it tells nothing, and holds still all day. */
function inOwnOrder(entries: ShownEntry[], seat: Seat | null, step: number): ShownEntry[] {
  if (seat === null) return entries;
  const place = ({ n }: ShownEntry): number => (Math.sin(n * (seat + 1) * 97 + step) * 1e4) % 1;
  return entries.toSorted((a, b) => place(a) - place(b));
}

function questionOf(rows: Placed[][], { row, end }: State["question"]): Question {
  const cards = at(rows, row);
  return { card: cardAtEnd(cards, end).card, end, text: questionAbout(cards, end) };
}

function guessFor(state: State, seat: Seat | null, entry: DailyEntry): ShownGuess {
  const { n, among, card, claim } = entry;
  const shown = { n, seat: entry.seat, among, question: questionOf(judgedRows(state), entry) };
  if (!canSee(state, seat, entry)) return shown;
  const guessed = seat === null ? undefined : guessAt(state, seat, entry);
  return { ...shown, card, claim, judged: pairOf(judgedRows(state), entry), guessed };
}

function legalMoves(state: State, seat: Seat): Move["type"][] {
  if (!canWin(state.roles[seat])) return [];
  const others = state.entries.filter((entry) => entry.seat !== seat);
  const vote = others.some((entry) => canSee(state, seat, entry)) ? (["vote"] as const) : [];
  const guess = others.some((entry) => !canSee(state, seat, entry)) ? (["guess"] as const) : [];
  return [...vote, ...guess, "play", "pass"];
}

export function view(state: State, seat: Seat | null): GameView<Daily> {
  const { rows, players, results, step, question } = state;
  const you = seat === null ? null : at(players, seat);
  const hand = you?.hand ?? [];
  const isVoting = isVotingDay(state);
  const entries = isVoting
    ? state.entries.map((entry) => shownTo(seat, judgedRows(state), entry))
    : [];
  const guesses = state.entries
    .filter((entry) => !isVoting && entry.seat !== seat)
    .map((entry) => guessFor(state, seat, entry));
  const pairs = [...entries, ...(results?.entries ?? [])].flatMap(({ judged }) => judged);
  const table: Table = {
    step,
    end: question.end,
    question: { ...question, ...questionOf(rows, question) },
    lastQuestion: state.entries[0] ? questionOf(judgedRows(state), state.entries[0]) : null,
    twist: at(TWISTS, at(state.twists, -1)),
    rows: rows.map((row) => row.map(({ card }) => card)),
    placed: rows,
    entries: inOwnOrder(entries, seat, step),
    guesses,
    scores: players.map(({ score }) => score),
    gained: players.map(({ gained }) => gained),
    results,
    streak: state.streak,
    team: state.team,
    poster: state.poster,
    done: seatsOf(state).filter((other) => at(players, other).choice),
    pictures: picturesOf([
      ...hand,
      ...[...rows.flat(), ...pairs].map(({ card }) => card),
      ...(results?.guesses ?? []).map(({ card }) => card),
      ...guesses.flatMap(({ among, question }) => [...among, question.card]),
    ]),
    wordCount: addedWords(state.options).size,
    hand,
    articles: hand.map(articleOf),
    picks: you && isVoting ? mostPicksAmong(state.entries) : 0,
    picked: you?.picks ?? null,
    laughed: you?.laughs ?? [],
    isStillPicking: you?.isStillPicking ?? false,
    joinedIn: you?.joinedIn ?? null,
    choice: you?.choice ?? null,
    hasBlank: seat !== null && hasBlank(state, seat),
  };
  return {
    options: optionsToShow(state.options),
    table,
    legal: seat === null ? [] : legalMoves(state, seat),
  };
}
