import type { Role, Seat } from "../../base/seats.ts";
import type { Placed, Placing } from "../../nouns/sentence.ts";
import type { Text } from "../../text/message.ts";
import type { Context, Outcome } from "../contract.ts";
import type { Event } from "./events.ts";
import type { Choice } from "./moves.ts";
import type { Options } from "./options.ts";

export type Player = {
  hand: string[];
  score: number;
  /** What the latest vote added to it. */
  gained: number;
  /** This step's vote, and play or pass. Both are secret. */
  picks: number[] | null;
  laughs: number[];
  /** Their picks count if the step closes, but they haven't said that they are done. */
  isStillPicking: boolean;
  choice: Choice | null;
  /** How many steps running they could have acted in, and didn't. */
  idleSteps: number;
  /** In how many closed steps they voted, played or passed. */
  stepsActed: number;
  /** The step in which a latecomer joined. */
  joinedIn: number | null;
};

/** A card that is being voted on. Its `seat` is secret until the vote closes. */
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
