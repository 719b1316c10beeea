import type { Context, Game, GameEvent, Role, Seat, Step, Wait } from "../../shared/game.ts";
import { GAMES, type GameName } from "../../shared/games.ts";
import { copyOf } from "../../shared/json.ts";
import type { Pace } from "../../shared/pace.ts";
import type { Ballot } from "../../shared/protocol.ts";
import type { Contact, Webhook } from "../notify/contact.ts";
import { random } from "../secrets.ts";
import type { TableEvent } from "./log.ts";

/** Someone with a link. `key` lets the request that made the link be sent again. */
export type Guest = { name: string; secret: string; key: string | null };

export type Sitter = Guest & {
  role: Role;
  vacant: boolean;
  /** Who sat here before, up to which event, so that the log keeps their names. */
  before: { name: string; until: number }[];
  handedOut: boolean;
  /** The seats that may fetch this link, to pass it on. */
  couriers: Seat[];
  /** The length of the log just before this seat's last move. */
  newsAfter: number;
  /** Turns missed in a row, and whether any deadline was, since this player last acted. */
  missedTurns: number;
  late: boolean;
  /** Since when, in the game's time, the game has been waiting on this seat. */
  awaitedSince: number | null;
  nudgedAt: number;
  contact: Contact;
  /** This player's secret in the rematch. */
  nextSecret: string | null;
  /** Those that this seat's earlier links led to, which the rematch must stop too. */
  oldNextSecrets: string[];
  /** How much of the game's limits this seat has used. */
  changes: number;
  remarks: number;
};

/** Everything about one game but its log. It is stored whole, as one JSON document. */
export type Sheet = {
  format: number;
  id: string;
  game: GameName;
  pace: Pace;
  version: number;
  seats: Sitter[];
  /** How many seats were dealt a hand. Any after those are jurors'. */
  dealtSeats: number;
  groupSecret: string;
  /** Replaced secrets, kept to tell their holders why they stopped working. */
  oldSecrets: string[];
  /** Until the deal there is a lobby and no state. */
  lobby: { options: unknown; openSeats: number; bots: number } | null;
  state: unknown;
  /** Over without a winner. */
  ended: boolean;
  logLength: number;
  chatCount: number;
  talkCount: number;
  /** The event numbers of the chat that a view shows. */
  latestChats: number[];
  createdAt: number;
  savedAt: number;
  /** When a player last acted. */
  activeAt: number;
  /** When the last week before deletion began. */
  warnedAt: number | null;
  /** The seats that have run out of turn time since then. */
  missed: Seat[];
  asleep: boolean;
  paused: boolean;
  /** The game's own time stands still from `stoppedAt`, and lags real time by `stoppedFor`. */
  stoppedAt: number | null;
  stoppedFor: number;
  botAt: number | null;
  ballots: Ballot[];
  applicants: (Guest & { number: number })[];
  webhook: Webhook | null;
  next: { id: string; groupSecret: string } | null;
};

/** A private copy of the sheet to work on, with the events so far. */
export type Change = { sheet: Sheet; events: (GameEvent | TableEvent)[]; now: number };

export function begin(sheet: Sheet, now: number): Change {
  // The state is most of the sheet, and needs no copy because games never alter one.
  const copy = copyOf({ ...sheet, state: null });
  return { sheet: { ...copy, state: sheet.state }, events: [], now };
}

export function isSameSheet(a: Sheet, b: Sheet): boolean {
  const text = (sheet: Sheet): string => JSON.stringify({ ...sheet, state: null });
  return a.state === b.state && text(a) === text(b);
}

export function take(change: Change, step: Step<unknown, GameEvent>): void {
  change.sheet.state = step.state;
  change.events.push(...step.events);
}

export function gameOf(sheet: Sheet): Game {
  return GAMES[sheet.game];
}

export function contextOf(sheet: Sheet, now: number): Context {
  return { now: (sheet.stoppedAt ?? now) - sheet.stoppedFor, pace: sheet.pace, random };
}

export function winnersOf(sheet: Sheet): Seat[] | null {
  if (sheet.ended) return [];
  return sheet.lobby ? null : gameOf(sheet).winners(sheet.state);
}

export function statusOf(sheet: Sheet): "lobby" | "playing" | "over" {
  if (winnersOf(sheet)) return "over";
  return sheet.lobby ? "lobby" : "playing";
}

export function waitsOf(sheet: Sheet): Wait[] {
  return statusOf(sheet) === "playing" && !sheet.paused ? gameOf(sheet).waits(sheet.state) : [];
}
