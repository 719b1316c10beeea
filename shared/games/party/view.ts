import { at } from "../../base/lists.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { addedWords, articleOf } from "../../nouns/deck.ts";
import { isBotsRemark } from "../../nouns/phrases.ts";
import { picturesOf } from "../../nouns/pictures.ts";
import type { End, Modifier, Placed } from "../../nouns/sentence.ts";
import type { Text } from "../../text/message.ts";
import type { GameView } from "../contract.ts";
import { endOf, owesVote, picksFor, stepsIn } from "./duties.ts";
import type { Event } from "./events.ts";
import type { Choice, Move } from "./moves.ts";
import type { Options } from "./options.ts";
import type { Entry, Results, State } from "./state.ts";
import { pairOf } from "./steps.ts";

export type ShownEntry = {
  n: number;
  row: number;
  card: string;
  claim: Text;
  yours: boolean;
  /** The pair that it makes, smaller first. */
  judged: Placed[];
  /** Told openly, since a bot's claims would give it away. */
  isBots: boolean;
};

export type Table = {
  step: number;
  steps: number;
  end: End | null;
  rows: string[][];
  placed: Placed[][];
  entries: ShownEntry[];
  scores: number[];
  /** What the vote in `results` added to each score. */
  gained: number[];
  results: Results | null;
  pictures: Record<string, string[]>;
  wordCount: number;
  /** The rest is yours alone. */
  hand: string[];
  articles: Modifier[];
  picks: number;
  picked: number[] | null;
  laughed: number[];
  isStillPicking: boolean;
  choice: Choice | null;
  /** The step in which you came, if you came late. */
  joinedIn: number | null;
  ourWords: string[];
};

export type Party = { state: State; move: Move; options: Options; table: Table; event: Event };

export function optionsToShow({ words: _, ...options }: Options): Options {
  return options;
}

function shown(state: State, entry: Entry, seat: Seat | null): ShownEntry {
  const { n, row, card, claim } = entry;
  const judged = pairOf(state, entry).map((placed) => ({ ...placed, by: null }));
  return {
    n,
    row,
    card,
    claim,
    yours: entry.seat === seat,
    judged,
    isBots: isBotsRemark(claim),
  };
}

function legalMoves(state: State, seat: Seat): Move["type"][] {
  if (state.winners || !canWin(state.roles[seat])) return [];
  const vote = picksFor(state, seat) > 0 ? (["vote"] as const) : [];
  return endOf(state) && !owesVote(state, seat) ? [...vote, "play", "pass"] : [...vote];
}

export function view(state: State, seat: Seat | null): GameView<Party> {
  const { rows, entries, results, players } = state;
  const you = seat === null ? null : at(players, seat);
  const hand = you?.hand ?? [];
  const words = addedWords(state.options);
  const inPlay = [...hand, ...[...rows.flat(), ...entries].map(({ card }) => card)];
  const table: Table = {
    step: state.step,
    steps: stepsIn(state),
    end: endOf(state),
    rows: rows.map((row) => row.map(({ card }) => card)),
    placed: rows,
    entries: entries.map((entry) => shown(state, entry, seat)),
    scores: players.map(({ score }) => score),
    gained: players.map(({ gained }) => gained),
    results,
    pictures: picturesOf([...inPlay, ...(results?.entries.map(({ card }) => card) ?? [])]),
    wordCount: words.size,
    hand,
    articles: hand.map(articleOf),
    picks: seat === null || state.winners ? 0 : picksFor(state, seat),
    picked: you?.picks ?? null,
    laughed: you?.laughs ?? [],
    isStillPicking: you?.isStillPicking ?? false,
    choice: you?.choice ?? null,
    joinedIn: you?.joinedIn ?? null,
    ourWords: state.roles[seat ?? -1] === "bot" ? inPlay.filter((card) => words.has(card)) : [],
  };
  return {
    options: optionsToShow(state.options),
    table,
    legal: seat === null ? [] : legalMoves(state, seat),
  };
}
