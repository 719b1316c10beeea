import type { Role, Seat } from "../../base/seats.ts";
import type { Placed } from "../../nouns/sentence.ts";
import type { Context, Outcome } from "../contract.ts";
import type { Entry, Results } from "../entries/entries.ts";
import type { Voter } from "../entries/votes.ts";
import type { Event } from "./events.ts";
import type { Choice } from "./moves.ts";
import type { Options } from "./options.ts";

export type Player = Voter & {
  hand: string[];
  score: number;
  /** What the latest vote added to it. */
  gained: number;
  /** This step's play or pass, which is secret. */
  choice: Choice | null;
  /** How many steps running they could have acted in, and didn't. */
  idleSteps: number;
  /** In how many closed steps they voted, played or passed. */
  stepsActed: number;
  /** The step in which a latecomer joined. */
  joinedIn: number | null;
};

export type State = {
  options: Options;
  roles: Role[];
  players: Player[];
  /** The top card is last. */
  pile: string[];
  discards: string[];
  rows: Placed[][];
  step: number;
  since: number;
  entries: Entry[];
  /** Whether too few people were here, when the step opened, to vote without the bots. */
  botsVote: boolean;
  results: Results | null;
  winners: Seat[] | null;
};

/** A private copy of the state that the rules work on, with the events so far. */
export type Update = Outcome<State, Event> & { context: Context };
