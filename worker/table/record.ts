import type { Ballot, View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { TableEvent } from "../../shared/api/table-events.ts";
import { copyOf } from "../../shared/base/json.ts";
import type { Role, Seat } from "../../shared/base/seats.ts";
import { millis, type Pace } from "../../shared/base/time.ts";
import type { Context, Game, GameEvent, Outcome, Wait } from "../../shared/games/contract.ts";
import { GAMES } from "../../shared/games/list.ts";
import type { Ranking } from "../../shared/games/ranking.ts";
import type { GameName } from "../../shared/games/titles.ts";
import type { Language } from "../../shared/text/languages.ts";
import { random } from "../platform/secrets.ts";

/** Raise this, and add a step to the migrations, whenever what is stored changes its shape. */
export const FORMAT = 3;

/** Someone with a link. `key` lets the request that made the link be sent again. */
export type LinkHolder = { name: string; secret: string; key: string | null };

/** `triedAt` is when it last opened the seat, or was locked. */
export type Pin = { salt: string; digest: string; wrongTries: number; triedAt: number | null };

/** What goes with someone from game to game. */
export type Person = {
  /** Their place in `FACES`. */
  face: number;
  /** The seat whose colour they keep from their first game. Null in the table's first. */
  colour: number | null;
  pin: Pin | null;
  /** They were here for the table's first deal, so they didn't just walk in by the group link. */
  isFounder: boolean;
  handedOut: boolean;
  language: Language;
  /** The player picked it, so no browser's own setting outranks it. */
  isLanguageChosen: boolean;
  /** Games won, and the kinds of game played, before this one. */
  earlierWins: number;
  playedBefore: GameName[];
};

export type Occupant = LinkHolder &
  Person & {
    role: Role;
    vacant: boolean;
    /** Who sat here before, up to which event, so that the log keeps their names. */
    before: { name: string; until: number }[];
    /** The seats that may fetch this link, to pass it on. */
    mayFetchLink: Seat[];
    /** The length of the log just before this seat's last move. */
    newsAfter: number;
    /** The numbers of the latest events that are this player's own results, or laughs at their cards. */
    ownNews: number[];
    /** Turns missed in a row, and whether any deadline was, since this player last acted. */
    missedTurns: number;
    late: boolean;
    /** Since when, in the game's time, the game has been waiting on this seat. */
    awaitedSince: number | null;
    /** When this player last nudged, and the last nudge that they got. `about` is a wait's key. */
    nudgedAt: number;
    nudge: { by: string; about: string; at: number } | null;
    /** When they got their hand, and who brought them into this game, until they first act. */
    idleSince: number | null;
    broughtBy: string | null;
    chatReadTo: number;
    hasSeenResult: boolean;
    /** This player's secret in the rematch. */
    nextSecret: string | null;
    /** Those that this seat's earlier links led to, which the rematch must stop too. */
    oldNextSecrets: string[];
    /** How much of the game's limits this seat has used. */
    changes: number;
    remarks: number;
    /** The language that this player was reading when they last moved. */
    playsIn: Language;
  };

/** Why a link stopped working. */
export type LinkEnd =
  "replaced" | "reissued" | "vouched" | "takenOver" | "left" | "freed" | "notAdmitted" | "unknown";

/** Someone with the group link says that a seat is theirs. It names people by their links' secrets. */
export type SeatRequest = {
  number: number;
  /** Only the page that asked has it. */
  key: string;
  owner: string;
  network: number | null;
  askedAt: number;
  /** What the asker is shown, which is one of the `choices`. */
  pictures: string[];
  choices: string[][];
  ayes: string[];
  noes: string[];
  /** Since when friends have agreed, and when that takes effect. */
  agreedAt: number | null;
  effectiveAt: number | null;
  announcedTo: "table" | "owner" | "nobody";
  status: "open" | "granted" | "denied" | "expired" | "crowdedOut" | "withdrawn" | "linkChanged";
};

/** The game that follows this one. Null `options` are this game's own. */
export type NextPlan = {
  id: string;
  groupSecret: string;
  startedBy: Seat;
  game: GameName;
  options: unknown;
  pace: Pace;
  openSeats: number;
  bots: number;
};

/** The table and the game on it. It is stored whole, as one JSON document. */
export type GameRecord = {
  format: number;
  id: string;
  /** The id of the game that this one and its rematches began with. */
  firstGameId: string;
  game: GameName;
  pace: Pace;
  version: number;
  seats: Occupant[];
  /** How many seats were dealt a hand. Any after those are jurors' and spectators'. */
  dealtSeats: number;
  groupSecret: string;
  /** Replaced secrets, kept to tell their holders why they stopped working. */
  oldSecrets: { secret: string; why: LinkEnd }[];
  /** Until the deal there is a lobby and no state. */
  lobby: { options: unknown; openSeats: number; bots: number } | null;
  state: unknown;
  /** Over without a winner. */
  ended: boolean;
  /** When it came to be over, either way. */
  endedAt: number | null;
  logLength: number;
  chatCount: number;
  talkCount: number;
  /** Since when, and from which version, the limits on talk and changes are counted. */
  limitsFrom: { at: number; version: number };
  /** The number of the latest event in the album. Each has that of the one before. */
  latestInAlbum: number | null;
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
  isPausedByFounder: boolean;
  /** The group link seats no latecomer and takes no juror. */
  isClosed: boolean;
  /** The game's own time stands still from `stoppedAt`, and lags real time by `stoppedFor`. */
  stoppedAt: number | null;
  stoppedFor: number;
  botAt: number | null;
  /** Who the bots are waiting for. */
  writer: { name: string; since: number; until: number } | null;
  /** How many games came before this rematch. */
  earlierGames: number;
  /** Whether the log's patches add up to the table as it is. If not, the next holds all of it. */
  isReplayCurrent: boolean;
  ballots: Ballot[];
  applicants: (LinkHolder & { number: number })[];
  seatRequests: SeatRequest[];
  next: NextPlan | null;
};

/** A game's event is marked, so that it can have the same `type` as one of the table's. */
export type AnyEvent = (TableEvent & { source?: "table" }) | (GameEvent & { source: "game" });

/** A private copy of the record to work on, with the events so far. */
export type Change<Record = GameRecord> = {
  record: Record;
  events: AnyEvent[];
  now: number;
  /** The player who made it, if one did. */
  actor?: Occupant;
  /** A link that it has made, for whoever asked. */
  newLink?: Link;
};

export function beginChange<R extends GameRecord>(record: R, now: number): Change<R> {
  // The state is most of the record, and needs no copy because games never alter one.
  const copy = copyOf({ ...record, state: null });
  return { record: { ...copy, state: record.state }, events: [], now };
}

export function isSameRecord(a: GameRecord, b: GameRecord): boolean {
  const text = (record: GameRecord): string => JSON.stringify({ ...record, state: null });
  return a.state === b.state && text(a) === text(b);
}

export function applyOutcome(change: Change, outcome: Outcome<unknown, GameEvent>): void {
  change.record.state = outcome.state;
  change.events.push(...outcome.events.map((event) => ({ ...event, source: "game" as const })));
}

export function gameOf(record: GameRecord): Game {
  return GAMES[record.game];
}

export function isEndless(record: GameRecord): boolean {
  return !!gameOf(record).endless;
}

export function contextOf(record: GameRecord, now: number): Context {
  const gameTime = (record.stoppedAt ?? now) - record.stoppedFor;
  return { now: gameTime, lag: now - gameTime, pace: record.pace, random };
}

export function winnersOf(record: GameRecord): Seat[] | null {
  if (record.ended) return [];
  return record.lobby ? null : gameOf(record).winners(record.state);
}

export function statusOf(record: GameRecord): "lobby" | "playing" | "over" {
  if (winnersOf(record)) return "over";
  return record.lobby ? "lobby" : "playing";
}

export function rankingOf(record: GameRecord): Ranking | null {
  return statusOf(record) === "over" && !record.lobby ? gameOf(record).ranking(record.state) : null;
}

export function seriesOf(record: GameRecord): View["series"] {
  const winners = winnersOf(record);
  return {
    games: record.earlierGames + (winners ? 1 : 0),
    wins: record.seats.map(
      ({ earlierWins }, seat) => earlierWins + (winners?.includes(seat) ? 1 : 0),
    ),
  };
}

export function waitsOf(record: GameRecord): Wait[] {
  return statusOf(record) === "playing" && !record.paused ? gameOf(record).waits(record.state) : [];
}

/** When everyone who watched the game end has seen who won. */
export function finaleEndsAt(record: GameRecord): number {
  const seconds = record.ended ? 0 : (gameOf(record).finaleSeconds ?? 0);
  return (record.endedAt ?? 0) + millis(seconds);
}
