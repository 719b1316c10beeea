// What the browser remembers. A game adds keys of its own with `ofSeat`. A released key keeps its
// name. To change a value's shape, raise `FORMAT` and add to upgrade-storage.ts.

import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { PaceName } from "../../shared/base/time.ts";
import type { GameName } from "../../shared/games/titles.ts";
import type { Language } from "../../shared/text/languages.ts";

export const FORMAT = 3;

/** The name of a stored value of this type. */
export type Key<Value> = string & { readonly holds: Value };

/** An address that this browser has confirmed, and the pass that proves it. */
export type Confirmed = { address: string; pass: string };

/** The links of a game made on this device. The server never gives them out again. */
export type SavedLinks = {
  id: string;
  game: GameName;
  at: number;
  seats: { name: string; secret: string; sent?: boolean }[];
  groupSecret: string;
  openSeats: number;
};

/** Once the move is accepted, `draftKey` is forgotten if it still holds `draft`. */
export type UnsentMove = {
  id: string;
  move: object;
  laugh?: boolean;
  label: string;
  draftKey?: Key<unknown>;
  draft?: string;
};

/** What has been chosen for a new game. `chosen` is each game's own part. */
export type SetUp = {
  game: GameName;
  pace: PaceName;
  friends: string;
  people: number;
  bots: number;
  hasTurnTimer: boolean;
  chosen: Partial<Record<GameName, Record<string, unknown>>>;
};

/** Enough to list a game before it has answered. A lower `urgency` comes first. */
export type Summary = { game: GameName; rivals: string[]; createdAt: number; urgency: number };

/** Whose seat this browser has asked to be let into. */
export type Asking = { seat: number; name: string; key: string };

/** `folder` names the release and the language, since a page can read only its own views. */
export type LastSeen = { view: View; skew: number; folder: string };

export type ChatMessage = { text: string; id: string };

const key = <Value>(...parts: unknown[]): Key<Value> => parts.join(":") as Key<Value>;

const ofGame =
  <Value>(name: string) =>
  (id: string): Key<Value> =>
    key("game", id, name);

const ofLink =
  <Value>(name: string) =>
  ({ id, secret }: Link): Key<Value> =>
    key("game", id, name, secret);

export const ofSeat =
  <Value>(name: string) =>
  ({ id, you }: Pick<View, "id" | "you">): Key<Value> =>
    key("game", id, you, name);

export const KEYS = {
  format: key<number>("format"),
  email: key<Confirmed>("email"),
  /** Also read by the script in index.html. */
  language: key<Language>("language"),
  /** When `language` was picked by hand in this browser. */
  languageChosenAt: key<number>("languageChosenAt"),
  myName: key<string>("myName"),
  setUp: key<SetUp>("setUp"),

  hintKnown: (name: string): Key<boolean> => key("hint", name),

  /** The secret of this browser's own seat. */
  seat: ofGame<string>("seat"),
  /** Every seat that has been opened here. */
  seatsOpened: ofGame<{ secret: string; name: string }[]>("seatsOpened"),
  /** A request for a seat that has yet to be answered. */
  joining: ofGame<{ name: string; key: string; path: string }>("joining"),
  asking: ofGame<Asking>("asking"),
  /** The seat was got back the slow way, and a PIN has yet to be offered. */
  wasLetIn: ofGame<boolean>("letIn"),
  /** Where to go for the way back, if the seat's link stops, and then why it did. */
  groupSecret: ofGame<string>("group"),
  whyLinkStopped: ofGame<string>("stopped"),
  isWatching: ofGame<boolean>("watching"),
  hasWatchedResult: ofGame<boolean>("watchedResult"),
  /** Until when this browser knows what has been done with the seat's PIN. */
  pinKnownTo: ofGame<number>("pinKnownTo"),
  summary: ofGame<Summary>("summary"),
  askedForMail: ofGame<boolean>("askedForMail"),
  rematchFound: ofGame<boolean>("rematchFound"),
  /** The number of the last message that has been shown. */
  chatReadTo: ofGame<number>("chatReadTo"),
  links: ofGame<SavedLinks>("made"),
  /** The seat's link is in no chat or mail. */
  onlyCopy: ofGame<boolean>("onlyCopy"),
  finished: ofGame<boolean>("finished"),
  /** Whether the seat has been told of the language that was last picked here. */
  hasLanguage: ofGame<boolean>("hasLanguage"),

  /** The request's key, while a new link has been asked for and its answer hasn't come. */
  replacing: ofLink<string>("replacing"),
  lastSeen: ofLink<LastSeen>("lastSeen"),
  /** The push address that the seat was given. */
  push: ofLink<string>("push"),

  outbox: ofSeat<UnsentMove>("outbox"),

  chat: ofSeat<ChatMessage>("chat"),
  chatSending: ofSeat<ChatMessage>("chatSending"),

  /** How many events have been shown. */
  seen: ofSeat<number>("seen"),
  suggestionsPutAway: ofSeat<string[]>("offers"),
};
