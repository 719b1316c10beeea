import type { ComponentType } from "preact";
import type { Pace, PaceName } from "../../shared/base/time.ts";
import type { GameName } from "../../shared/games/titles.ts";

/** What the page for a new game needs from a game. */
export type Listing = {
  players: { min: number; max: number };
  /** The table sizes to offer, if not all of them. */
  sizes?: { all: number[]; usual: number };
  /** The game to suggest to a larger group. */
  forMore?: GameName;
  /** For a game without turns: its pace for "Right now", and what each pace means. */
  paces?: { live: Pace; means: Record<PaceName, string> };
  Choices: ComponentType<ChoicesProps>;
  /** Why what was chosen can't be dealt, in a player's words. */
  problem?(choices: ChoicesProps): string | null;
  /** The API's `options` for what was chosen. */
  options(chosen: Chosen): object;
  /** It has no pace, no bots and no seats to count, since friends walk in at any time. */
  isEndless?: true;
  /** What "Try it now" deals. */
  tryOut?: { bots: number; options: object };
};

export type Chosen = Record<string, unknown>;

export type ChoicesProps = {
  /** Every seat at the table, bots and open seats included. */
  players: number;
  pace: PaceName;
  chosen: Chosen;
  choose(change: Chosen): void;
};
