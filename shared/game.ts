import type { GenericSchema } from "valibot";
import type { Pace } from "./pace.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";

export type Seat = number;

/**
 * Who is in a seat. A game skips those who are `away` or `gone`, and leaves their cards with them
 * in case the seat is taken up again. Only the `gone` can't win. A `juror` has no hand.
 */
export type Role = "player" | "bot" | "juror" | "away" | "gone";

export function takesTurns(role: Role | undefined): boolean {
  return role === "player" || role === "bot";
}

/** Still in the running: a game with only one such seat is over. */
export function canWin(role: Role | undefined): boolean {
  return takesTurns(role) || role === "away";
}

/** All that a game may know of the world. `now` stands still while the game is paused or asleep. */
export type Context = { now: number; pace: Pace; random: Random };

/** Every event is public. */
export type GameEvent = { type: string };

export type Step<State, Event> = { state: State; events: Event[] };

/** The next moment at which a game moves on by itself. `turn` is set when it is a turn's clock. */
export type Clock = {
  name: string;
  from: number;
  at: number;
  turn: Seat | null;
  /** Nobody is late when it runs out. */
  soft?: boolean;
};

/** Something that a game wants from a seat. Each `key` is worth one notice. */
export type Wait = {
  seat: Seat;
  key: string;
  /** A headline, such as "Your turn". */
  why: string;
  /** A sentence that says what to do. It names no hidden card. */
  ask: string;
  /** Whether the seat is in `waitingOn`. If not, it is only welcome to act. */
  blocks: boolean;
  /** The running clock is not this wait's own. If it blocks, a whole turn's time is still to come. */
  unhurried?: boolean;
  /** What the seat may do until the running clock ends, such as "You can challenge Jam". */
  meanwhile?: string;
  /** Told only to those who asked to hear of every card. */
  minor?: boolean;
};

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
  setUp(options: P["options"], roles: Role[], context: Context): Outcome<P>;
  apply(state: P["state"], seat: Seat, move: P["move"], context: Context): Outcome<P>;
  clock(state: P["state"], context: Context): Clock | null;
  /** Called once `context.now` has reached the clock. */
  expire(state: P["state"], context: Context): Step<P["state"], P["event"]>;
  /** Called when roles change. There may be more of them than before, but never fewer. */
  reseat(state: P["state"], roles: Role[], context: Context): Step<P["state"], P["event"]>;
  waits(state: P["state"]): Wait[];
  /** A private sentence for the seat's next notice, not worth one of its own. */
  aside?(state: P["state"], seat: Seat): string | null;
  /** Null until the game is over. */
  winners(state: P["state"]): Seat[] | null;
  /** The only way out for anything in the state. A null seat is the group link. */
  view(state: P["state"], seat: Seat | null): Sight<P>;
  /** The options for a rematch, if the view leaves some of them out. */
  optionsToRepeat?(state: P["state"]): P["options"];
  /** The options as a view has them, for a lobby, which has no state to take a view of. */
  optionsToShow?(options: P["options"]): P["options"];
  describe(event: P["event"], names: string[]): string;
  /** Whether someone catching up should hear of the event, or it only belongs in the log. */
  isNews(event: P["event"]): boolean;
  /** Whether friends may join as jurors. */
  hasJury?(state: P["state"]): boolean;
  /** A bot's move from its own view. It is asked whenever `waits` names its seat, and must move if that blocks. */
  bot?(sight: Sight<P>, seat: Seat, random: Random): P["move"] | null;
}

export type Outcome<P extends Parts> = Step<P["state"], P["event"]> | Refusal;

export type Sight<P extends Parts> = { options: P["options"]; table: P["table"]; legal: string[] };

export function waitingOn(waits: Wait[]): Seat[] {
  return [...new Set(waits.filter(({ blocks }) => blocks).map(({ seat }) => seat))];
}
