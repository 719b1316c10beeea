// Everything that the browser remembers. A released key keeps its name, and its value its shape.
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { End, Modifier, Preposition } from "../../shared/nouns/sentence.ts";

/** The name of a stored value of this type. */
export type Key<Value> = string & { readonly holds: Value };

/** An address that this browser has confirmed, and the pass that proves it. */
export type Confirmed = { address: string; pass: string };

/** The links of a game made on this device. The server never gives them out again. */
export type Made = {
  id: string;
  title: string;
  at: number;
  seats: { name: string; secret: string; sent?: boolean }[];
  groupSecret: string;
  openSeats: number;
};

/** `draftKey` names remembered text to forget once the move is accepted. */
export type UnsentMove = { id: string; move: object; draftKey?: Key<unknown> };

/** `touches` is the card that was at that end of the row when the player chose it. */
export type Spot = { row: number; end: End; touches: string };

/** What a player has chosen so far for a move with nouns. */
export type Choices = {
  card?: string;
  spot?: Spot;
  modifier?: Modifier;
  neighbourModifier?: Modifier;
  preposition?: Preposition;
  claim?: string;
  keepLastGo?: boolean;
  /** The cards picked for a swap, while the player is swapping. */
  swap?: string[];
};

/** A reason or defence that is being typed, and the card that it is about. */
export type Typed = { play: number; text: string };

const key = <Value>(...parts: unknown[]): Key<Value> => parts.join(":") as Key<Value>;

const ofGame =
  <Value>(name: string) =>
  (id: string): Key<Value> =>
    key("game", id, name);

const ofLink =
  <Value>(name: string) =>
  ({ id, secret }: Link): Key<Value> =>
    key("game", id, name, secret);

const ofSeat =
  <Value>(name: string) =>
  ({ id, you }: Pick<View, "id" | "you">): Key<Value> =>
    key("game", id, you, name);

export const KEYS = {
  email: key<Confirmed>("email"),
  /** The list of players, as it was typed. */
  names: key<string>("names"),
  hintKnown: (name: string): Key<boolean> => key("hint", name),

  /** The secret of this browser's own seat. */
  seat: ofGame<string>("seat"),
  made: ofGame<Made>("made"),
  /** The seat's link is in no chat or mail. */
  onlyCopy: ofGame<boolean>("onlyCopy"),
  finished: ofGame<boolean>("finished"),

  /** The request's key, while a new link has been asked for and its answer hasn't come. */
  replacing: ofLink<string>("replacing"),
  /** The push address that the seat was given. */
  push: ofLink<string>("push"),

  outbox: ofSeat<UnsentMove>("outbox"),
  draft: ofSeat<Choices>("draft"),
  argument: ofSeat<Typed>("argument"),
  /** The last returned move that the player has seen, as JSON. */
  handedBack: ofSeat<string>("handedBack"),
  chat: ofSeat<{ text: string; id: string }>("chat"),
  /** How many messages, and how many events, have been shown. */
  chatRead: ofSeat<number>("chatRead"),
  seen: ofSeat<number>("seen"),
  moved: ofSeat<boolean>("moved"),
  suggestionsPutAway: ofSeat<string[]>("offers"),
};

/** The game that a key belongs to, if any. */
export function gameOfKey(name: string): string | undefined {
  return /^game:(\w+):/.exec(name)?.[1];
}
