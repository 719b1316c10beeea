import type { GenericSchema } from "valibot";
import type { Pace } from "./pace.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";

export type Seat = number;

/** All that a game may know of the world. `now` stands still while the game sleeps. */
export type Context = { now: number; pace: Pace; random: Random };

/** Every event is public. */
export type GameEvent = { type: string };

export type Step<State, Event> = { state: State; events: Event[] };

/** The next moment at which a game moves on by itself. `turn` is set when it is a turn's clock. */
export type Clock = { name: string; from: number; at: number; turn: Seat | null };

/** The types that one game works with. */
export type Parts = {
  state: unknown;
  move: { type: string };
  options: unknown;
  table: unknown;
  event: GameEvent;
};

/** A game is these pure functions over plain JSON. None of them changes its arguments. */
export interface Game<P extends Parts = Parts> {
  title: string;
  players: { min: number; max: number };
  options: GenericSchema<unknown, P["options"]>;
  move: GenericSchema<unknown, P["move"]>;
  setUp(options: P["options"], seats: number, context: Context): Outcome<P>;
  apply(state: P["state"], seat: Seat, move: P["move"], context: Context): Outcome<P>;
  clock(state: P["state"], context: Context): Clock | null;
  /** Called once `context.now` has reached the clock. */
  expire(state: P["state"], context: Context): Step<P["state"], P["event"]>;
  waitingOn(state: P["state"]): Seat[];
  /** Null until the game is over. */
  winners(state: P["state"]): Seat[] | null;
  /** The only way out for anything in the state. A null seat is the group link. */
  view(state: P["state"], seat: Seat | null): Sight<P>;
  describe(event: P["event"], names: string[]): string;
  /** Whether someone catching up should hear of the event, or it only belongs in the log. */
  isNews(event: P["event"]): boolean;
}

export type Outcome<P extends Parts> = Step<P["state"], P["event"]> | Refusal;

export type Sight<P extends Parts> = { options: P["options"]; table: P["table"]; legal: string[] };
