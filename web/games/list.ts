import type { ComponentType } from "preact";
import type { View } from "../../shared/api/answers.ts";
import type { PaceName } from "../../shared/base/time.ts";
import type { GameTypes } from "../../shared/games/contract.ts";
import type { GameName } from "../../shared/games/titles.ts";
import type { Screen } from "../game-page/screen.ts";
import type { Load } from "../ui/lazy.tsx";

/** What the home page needs to offer a game. */
export type Listing = {
  title: string;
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

export interface Rulebook<P extends GameTypes = GameTypes> {
  title: string;
  Rules: ComponentType;
  /** The variants and times that one game is played with, a sentence each. */
  inForce(view: View<P>): string[];
}

type Loaders = { screen: Load<Screen>; listing: Load<Listing>; rules: Load<Rulebook> };

/** Each part of each game is loaded only when it is needed. */
export const GAMES: Record<GameName, Loaders> = {
  pickle: {
    screen: () => import("./pickle/screen.tsx"),
    listing: () => import("./pickle/listing.tsx"),
    rules: () => import("./pickle/rules.tsx"),
  },
  mean: {
    screen: () => import("./mean/screen.tsx"),
    listing: () => import("./mean/listing.tsx"),
    rules: () => import("./mean/rules.tsx"),
  },
};
