import type { Role, Seat } from "../../base/seats.ts";
import type { End, Placed } from "../../nouns/sentence.ts";
import type { Context, Outcome } from "../contract.ts";
import type { Entry, Results, Revealed } from "../entries/entries.ts";
import type { Voter } from "../entries/votes.ts";
import type { Event, Poster, Team } from "./events.ts";
import type { Choice } from "./moves.ts";
import type { Options } from "./options.ts";

/** Which card a seat took entry `n` to be. */
type Guessed = { seat: Seat; n: number; card: string };

export type Player = Voter & {
  hand: string[];
  /** Today's play or pass, and guesses. They are secret. */
  choice: Choice | null;
  guesses: Omit<Guessed, "seat">[];
  /** For the week being judged, and from the latest day's judging. */
  score: number;
  gained: number;
  /** The week of their last blank card. */
  blankWeek: number;
  /** Null for those who were dealt in. */
  joinedIn: number | null;
  /** The last of the table's `days` on which they acted or joined, and on how many they have acted. */
  lastDay: number;
  daysActed: number;
  /** The latest weeks whose questions they played or judged. */
  weeks: number[];
};

/** `among` are the cards to guess from. A blank has none. */
export type DailyEntry = Entry & { among: string[] };

export type State = {
  options: Options;
  roles: Role[];
  players: Player[];
  step: number;
  /** Counts the days that are played again too, as `step` doesn't. */
  days: number;
  since: number;
  until: number;
  /** How many days running nobody has acted. */
  emptyDays: number;
  rows: Placed[][];
  question: { row: number; end: End };
  /** This week's questions, today's last. */
  asked: { card: string; end: End }[];
  /** Today's is last. */
  twists: number[];
  /** Yesterday's cards. On a week's first day they belong to `lastRows`. */
  entries: DailyEntry[];
  lastRows: Placed[][];
  /** After a day of voting it has no `guesses`. */
  results: (Results & { guesses: Guessed[] | null }) | null;
  /** So far in the week being judged. */
  best: Revealed | null;
  team: Team;
  poster: Poster | null;
  streak: number;
  /** Which of the last week's `days` fewer than two acted on. */
  misses: number[];
};

export type Update = Outcome<State, Event> & { context: Context };

export function seatsOf({ players }: State): Seat[] {
  return [...players.keys()];
}
