import type { ComponentType } from "preact";
import type { PaceName } from "../../shared/base/time.ts";

/** What the home page needs to offer a game. */
export type Listing = {
  pitch: string;
  players: { min: number; max: number };
  Picture: ComponentType;
  Choices: ComponentType<ChoicesProps>;
  /** The API's `options` for what was chosen. */
  options(chosen: Chosen): object;
  /** What "Try it now" deals. */
  tryOut: { bots: number; options: object };
};

export type Chosen = Record<string, unknown>;
export type ChoicesProps = {
  /** Every seat at the table, bots and open seats included. */
  players: number;
  pace: PaceName;
  chosen: Chosen;
  choose(change: Chosen): void;
};
