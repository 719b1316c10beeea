import { at } from "../../base/lists.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { addedWords, articleOf } from "../../nouns/deck.ts";
import { picturesOf } from "../../nouns/pictures.ts";
import type { GameView } from "../contract.ts";
import { type EntriesTable, shownTo } from "../entries/entries.ts";
import { endOf, owesVote, picksFor, stepsIn } from "./duties.ts";
import type { Event } from "./events.ts";
import type { Choice, Move } from "./moves.ts";
import type { Options } from "./options.ts";
import type { State } from "./state.ts";

export type Table = EntriesTable & {
  steps: number;
  rows: string[][];
  wordCount: number;
  /** These are yours alone. */
  choice: Choice | null;
  ourWords: string[];
};

export type Party = { state: State; move: Move; options: Options; table: Table; event: Event };

export function optionsToShow({ words: _, ...options }: Options): Options {
  return options;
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
    entries: entries.map((entry) => shownTo(seat, rows, entry)),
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
