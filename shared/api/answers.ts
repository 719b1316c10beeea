// What the API answers. Free of schemas, so that the page can import it.

import type { Role, Seat } from "../base/seats.ts";
import type { Pace } from "../base/time.ts";
import type { GameEvent, GameTypes, GameView } from "../games/contract.ts";
import type { Ranking } from "../games/ranking.ts";
import type { GameName } from "../games/titles.ts";
import type { Joke } from "../nouns/joke.ts";
import type { Noun } from "../text/grammar.ts";
import type { Language } from "../text/languages.ts";
import type { Worded } from "../text/message.ts";
import type { RefusalCode } from "../text/refusal.ts";

export const BALLOTS = ["relink", "remove", "offer", "bot", "end", "admit"] as const;
export const LAUGH = "😂";
export const REACTIONS = [LAUGH, "👏", "🤯", "🤨", "😬", "🥒"] as const;

export type Created = { id: string; seats: { name: string; link: string }[]; groupLink: string };

/** A game's event may have the same `type` as one of the table's own, so `source` tells them apart. */
export type LogEntry<Event = GameEvent> = Worded<Event> & {
  n: number;
  at: number;
  source: "game" | "table";
  text: string;
  takesReactions?: true;
  /** What it played, ready to draw. In your news, a laugh at your card has that card's. */
  joke?: Worded<Joke>;
};

/** `names` are the seats' names at the time. `next` is where the following page starts. */
export type AlbumPage<Event = GameEvent> = {
  events: (LogEntry<Event> & { names: string[] })[];
  next: number | null;
};

/** In a language other than English, the cards that an answer names, by their names in the API. */
export type Nouns = Record<string, Noun>;

export type LogPage = { events: LogEntry[]; more: boolean; nouns?: Nouns };

/**
 * A JSON Patch. Applied in order to `{}`, they give `{ table }` as it stood after each event that
 * has one.
 */
export type Patch = { op: string; path: string; value?: unknown }[];
export type ReplayEntry = LogEntry & { patch?: Patch };

/** `during` names the argument that a remark belongs to, or else what the game was waiting for. */
export type Chat = { type: "chat"; seat: Seat; name: string; said: string; during: string };

/** `of` is who made the play, and `card` its name in a game of nouns. */
export type Reaction = {
  type: "react";
  seat: Seat;
  name: string;
  to: number;
  emoji: string;
  of: Seat;
  card?: string;
};

export type BallotKind = (typeof BALLOTS)[number];

/** A question that the players decide together. */
export type Ballot = {
  kind: BallotKind;
  /** A seat; for `admit`, the applicant's number; for `end`, null. */
  target: number | null;
  name: string;
  ayes: Seat[];
  noes: Seat[];
  /** When a ballot that has been agreed takes effect, unless the old link objects. */
  effectiveAt: number | null;
  /** When those who have answered decide, in a game with no turn clock to find out the absent. */
  closesAt: number | null;
  /** Showing up doesn't withdraw it, since it isn't about being late. */
  isAboutNewcomer: boolean;
};

export type SeatView = {
  name: string;
  face: string;
  role: Role;
  /** In a rematch, the seat whose colour this player has had since the first game. */
  colour?: number;
  /** On offer to whoever opens the group link. */
  vacant: boolean;
  /** From when the others may remove this player, if they hold the game up. */
  lateAt: number | null;
  /** Whether the game can tell this player that it needs them. */
  hasAlerts: boolean;
  /** For a link with no seat: how this player can get back. Their other browser always works. */
  waysBack?: WaysBack;
};

export type PinState = "on" | "off" | "locked";

export type WaysBack = { pin: PinState; mail: boolean; friends: boolean };

/** Someone with the group link says that a seat is theirs. */
export type SeatRequestView = {
  request: number;
  seat: Seat;
  ayes: Seat[];
  noes: Seat[];
  /** How many more friends must say yes. Null if they can't carry it. */
  needed: number | null;
  /** How long the seat's owner gets to say no, before friends can let anyone in. */
  wait: number;
  /** When the friends' yes takes effect, unless the seat's owner says no. */
  effectiveAt: number | null;
  /** The sets of pictures to pick from, if you have yet to answer. */
  choices: string[][] | null;
  /** False once a table has had its few for the day. It can be answered all the same. */
  isAnnounced: boolean;
};

/** The answer to a request for a seat, while that is open. */
export type StillAsking = { request: number; pictures: string[] };

/** A ballot that you may open about a seat, from the time `from`. */
export type Proposal = {
  kind: BallotKind;
  target: Seat;
  from: number;
  needed: number;
  /** How long that seat's link has to object once it is agreed. */
  timeToObject: number;
};

/** What concerns one seat alone. */
export type Yours = YourSeat & { notices: "off" | "on" | "failing" };

export type YourSeat = {
  /** Someone else has seen this link. */
  handedOut: boolean;
  hasMoved: boolean;
  /** You have played this game before, at this table. */
  knowsGame: boolean;
  hasSeenResult: boolean;
  /** The number of the last message that you have read. */
  chatReadTo: number;
  /** Friends are still being asked to pass this link on to you. */
  isLinkAwaited: boolean;
  pin: PinState;
  /** When your PIN last opened your seat, or was locked. */
  pinTriedAt: number | null;
  /** False for a latecomer who has no vote yet. */
  isEstablished: boolean;
  /** Whether you have a vote on ending the game. */
  mayEnd: boolean;
  /** The game is over, and enough are left to play it again. */
  mayPlayAgain: boolean;
  /** The language that you are written to in. */
  language: Language;
  /** You picked it, so the page shows it in any browser. */
  isLanguageChosen: boolean;
  /** When you may next nudge. */
  nudgeAt: number;
  /** The seats whose new links you can fetch and pass on. */
  handOver: Seat[];
  proposals: Proposal[];
};

/** A view of any status. In the lobby its `table` is null. */
export type View<P extends GameTypes = GameTypes> = Worded<GameView<P>> & {
  id: string;
  game: GameName;
  pace: Pace;
  version: number;
  now: number;
  createdAt: number;
  status: "lobby" | "playing" | "over";
  you: Seat | null;
  yours: Yours | null;
  seats: SeatView[];
  /** Seats yet to be filled, and bots yet to sit down. Both are 0 after the deal. */
  openSeats: number;
  bots: number;
  fewestPlayers: number;
  /** Whether `POST /join` would still seat a latecomer in a game that has been dealt. */
  takesLatecomers: boolean;
  /** A player has closed the table to latecomers and jurors. */
  isClosed: boolean;
  waitingOn: Seat[];
  deadline: number | null;
  /** Which clock `deadline` belongs to. */
  clock: string | null;
  asleep: boolean;
  paused: boolean;
  /** It goes on until its players end it, and nobody is ever late. */
  isEndless: boolean;
  expiresAt: number;
  winners: Seat[];
  ranking: Worded<Ranking> | null;
  ballots: (Ballot & { voters: Seat[]; needed: number; timeToObject: number })[];
  requests: SeatRequestView[];
  /** Whether friends may ask to be jurors, and whether this link has asked. */
  jury: "closed" | "open" | "asked";
  /**
   * Wins by seat over this game and those that it is a rematch of. `games` counts the finished
   * ones.
   */
  series: { games: number; wins: number[] };
  rematch: boolean;
  /** The next game and its group link, so that watchers can follow, and the seat that started it. */
  next: {
    id: string;
    groupSecret: string;
    game: GameName;
    startedBy: Seat;
    isCrowded: boolean;
  } | null;
  /** The site's own address, if its operator has named one. Links for others point there. */
  publicUrl: string | null;
  /** Lets any player share the group link. */
  groupSecret: string;
  logLength: number;
  /** The notable events from your last move on, oldest first. */
  news: LogEntry<P["event"]>[];
  chatCount: number;
  /** The latest chat. */
  talk: LogEntry<Chat>[];
  nouns?: Nouns;
  /** The cards being judged, as a player who reads another language saw them. */
  asPlayed?: { card: string; language: Language; word: string }[];
};

/** A move that the rules refuse comes back with the current view. */
export type Refused = { error: { code: RefusalCode; message: string }; view?: View };

export type ChannelName = "email" | "push" | "webhook";

export type QuietHours = { from: string; to: string };

/** How a seat is told that the game needs it. A `failure` says why the last notice didn't go. */
export type Notices = {
  canEmail: boolean;
  /** The game is played too fast for mail, so none goes even to a confirmed address. */
  isTooFastForMail?: true;
  email: { address: string; confirmed: boolean; failure: string | null } | null;
  /** The address that this seat used until its owner unsubscribed. */
  unsubscribed: string | null;
  push: { endpoints: string[]; failure: string | null };
  webhook: { service: "Discord" | "Slack"; failure: string | null } | null;
  /** The channels on which a test or a confirmation has yet to be tried. */
  sending: ChannelName[];
  timeZone: string;
  language: Language;
  quietHours: QuietHours | null;
  everyCard: boolean;
};
