import type { Context, Game, GameEvent, Seat } from "../../shared/game.ts";
import { GAMES, type GameName } from "../../shared/games.ts";
import type { Pace } from "../../shared/pace.ts";
import { random } from "../secrets.ts";

/** Raise this, and add a migration, whenever a stored sheet would no longer open as it is. */
export const FORMAT = 1;

export type Sitter = {
  name: string;
  secret: string;
  /** The length of the log just before this seat's last move. */
  newsAfter: number;
};

/** Everything about one game but its log. It is stored whole, as one JSON document. */
export type Sheet = {
  format: number;
  id: string;
  game: GameName;
  pace: Pace;
  version: number;
  seats: Sitter[];
  groupSecret: string;
  state: unknown;
  logLength: number;
  /** When a player last acted. */
  activeAt: number;
  /** The seats that have run out of turn time since then. */
  missed: Seat[];
  /** The game's own time stands still from `stoppedAt`, and lags real time by `stoppedFor`. */
  stoppedAt: number | null;
  stoppedFor: number;
};

/** A sheet's next version, and the events that led to it. */
export type Change = { sheet: Sheet; events: GameEvent[] };

export function gameOf(sheet: Sheet): Game {
  return GAMES[sheet.game];
}

export function contextOf(sheet: Sheet, now: number): Context {
  return { now: (sheet.stoppedAt ?? now) - sheet.stoppedFor, pace: sheet.pace, random };
}
