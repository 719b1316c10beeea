import type { GenericSchema } from "valibot";
import type { Random } from "../base/random.ts";
import type { Role, Seat } from "../base/seats.ts";
import type { Pace } from "../base/time.ts";
import type { Joke } from "../nouns/joke.ts";
import type { Placed } from "../nouns/sentence.ts";
import type { Message, Text } from "../text/message.ts";
import type { Refusal } from "../text/refusal.ts";
import type { Ranking } from "./ranking.ts";

/**
 * All that a game may know of the world. `now` stands still while the game is paused or asleep, and
 * is `lag` behind the wall clock.
 */
export type Context = { now: number; lag: number; pace: Pace; random: Random };

/** Every event is public. It holds facts, and any text in it that no player typed is a message. */
export type GameEvent = { type: string };

/** What a deal, a move or a clock leads to. */
export type Outcome<State, Event> = { state: State; events: Event[] };

/** What a clock that waits on several seats has to add: who is now away, or that nobody was there. */
export type Expiry<State, Event> = Outcome<State, Event> & { absent?: Seat[]; sleeps?: boolean };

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
  why: Message;
  /** A sentence that says what to do. It names no hidden card. */
  ask: Message;
  /** A mail's subject, which asks the question. Without one, `why` and the game's name serve. */
  subject?: Message;
  /** The button that does the job, and the screen that it opens. */
  job?: { label: Message; screen: string };
  /** Whether the seat is in `waitingOn`. If not, it is only welcome to act. */
  blocks: boolean;
  /** The running clock is not this wait's own. If it blocks, a whole turn's time is still to come. */
  ignoresClock?: boolean;
  /** What the seat may do until the running clock ends, such as "You can challenge Jam". */
  meanwhile?: Message;
  /** Told only to those who asked to hear of every card. */
  minor?: boolean;
  /** Worth a mail of its own although it doesn't block. Other heads-ups wait for the next. */
  urgent?: boolean;
};

/** What a mail shows of a game. */
export type Scene<Event = GameEvent> = {
  /** The cards in question, smallest first. */
  cards: { name: Text; card?: string; isNew: boolean }[];
  /** If they are one card in another, they are drawn as a play. */
  pair?: Placed[];
  /** The same in words. */
  inWords?: Text;
  remarks: { seat: Seat; said: Text; isAgainst?: boolean }[];
  /** Several plays at once, such as a vote's entries. One whose player is secret has no `seat`. */
  galleries?: { title: Text; plays: { pair: Placed[]; said: Text; seat?: Seat }[] }[];
  table: Text[];
  /** Whether an event would only repeat the cards and remarks. */
  repeats?(event: Event): boolean;
};

/** The types that one game works with. */
export type GameTypes = {
  state: unknown;
  move: { type: string };
  options: unknown;
  table: unknown;
  event: GameEvent;
};

/**
 * A game is pure functions over plain JSON, and none of them changes its arguments. The core comes
 * first, and then what it can do besides, in groups.
 */
export interface Game<P extends GameTypes = GameTypes> {
  players: { min: number; max: number };
  options: GenericSchema<unknown, P["options"]>;
  move: GenericSchema<unknown, P["move"]>;
  setUp(options: P["options"], roles: Role[], context: Context): OutcomeOrRefusal<P>;
  apply(state: P["state"], seat: Seat, move: P["move"], context: Context): OutcomeOrRefusal<P>;
  clock(state: P["state"], context: Context): Clock | null;
  /** Called once `context.now` has reached the clock. */
  expire(state: P["state"], context: Context): Expiry<P["state"], P["event"]>;
  /** Called when roles change. There may be more of them than before, but never fewer. */
  reseat(state: P["state"], roles: Role[], context: Context): Outcome<P["state"], P["event"]>;
  waits(state: P["state"]): Wait[];
  /** Null until the game is over. */
  winners(state: P["state"]): Seat[] | null;
  /** Asked once the game is over, or has been ended with no winner. Everything that shows it draws this. */
  ranking(state: P["state"]): Ranking;
  /** The only way out for anything in the state. A null seat is the group link. */
  view(state: P["state"], seat: Seat | null): GameView<P>;

  /** The longest that showing the end can take, for which nothing may give it away. */
  finaleSeconds?: number;
  log: GameLog<P>;
  mail: GameMail<P>;
  bots?: Bots<P>;
  nouns?: Nouns<P>;
  challenges?: Challenges<P>;
  latecomers?: Latecomers<P>;
  endless?: Endless<P>;
}

type GameLog<P extends GameTypes> = {
  describe(event: P["event"], names: string[]): Message;
  /** Whether someone catching up should hear of the event, or it only belongs in the log. */
  isNews(event: P["event"]): boolean;
  /** The seat whose own result this is. It stays in their news, however much happens after it. */
  concerns(event: P["event"]): Seat | undefined;
  /** Whether players may react to the event with an emoji. */
  takesReactions(event: P["event"]): boolean;
  /** The little of the group link's view that a replay draws. It is stored, so keep it small. */
  frame?(view: GameView<P>): object;
};

type GameMail<P extends GameTypes> = {
  /** From the group link's view, so that it can show no hand. */
  scene(view: GameView<P>, names: string[]): Scene<P["event"]>;
  /** A sentence for this seat's next notice, not worth one of its own. */
  privateNote?(state: P["state"], seat: Seat): Message | null;
  /** Whether mail would come too late to be of use at this pace. */
  isTooFast?(pace: Pace): boolean;
};

type Bots<P extends GameTypes> = {
  /** From its own view. It is asked whenever `waits` names its seat, and must move if that blocks. */
  move(view: GameView<P>, seat: Seat, random: Random, voice?: number): P["move"] | null;
  /** Whether it laughs at the latest play as it makes this move. */
  laughs?(view: GameView<P>, move: P["move"]): boolean;
};

/** For a game whose cards are words, which are translated and can be a table's own. */
type Nouns<P extends GameTypes> = {
  /** What an event played, if anything. */
  jokeIn(event: P["event"]): Joke | undefined;
  /** Cards that the table typed itself, which are never translated. */
  ownWords(state: P["state"]): readonly string[] | undefined;
  /** The cards that are being judged, and who played them. If that is secret, everyone who may have. */
  judged(state: P["state"]): { cards: string[]; by: Seat[] } | null;
  /** The options without those words, for a lobby's view. */
  optionsToShow(options: P["options"]): P["options"];
  /** The options with them, for a rematch. */
  optionsToRepeat(state: P["state"]): P["options"];
};

/** For a game in which a play can be disputed. */
type Challenges<P extends GameTypes> = {
  /** Names the argument that is going on, if any, so that the page can show the chat in it. */
  argument(state: P["state"]): string | null;
  /** Whether friends may join as jurors. */
  hasJury(state: P["state"]): boolean;
};

/** For a game that seats people after the deal. Anyone with the group link can be one, many times. */
export type Latecomers<P extends GameTypes> = {
  /** The seat for the next one, which is new or was left unused. Null if the game takes no more. */
  nextSeat(state: P["state"]): Seat | null;
  /** Starts that seat afresh. `reseat` then brings its role. */
  clearSeat(state: P["state"], seat: Seat): P["state"];
  wasDealtIn(state: P["state"], seat: Seat): boolean;
  /** Dealt in, or has played for long enough to have a say at the table. */
  isEstablished(state: P["state"], seat: Seat): boolean;
  /** So new that the others may remove them without cause. */
  isNewcomer(state: P["state"], seat: Seat): boolean;
};

/**
 * For a game that goes on for as long as its players like, and hurries nobody. It has no lobby, no
 * reminder and no nudge, nobody is late, and its limits count afresh each week.
 */
type Endless<P extends GameTypes> = {
  /** Called when time runs again after a pause or a sleep, for a clock that follows the wall's. */
  resume(state: P["state"], context: Context): P["state"];
  /** Whether a seat has been playing lately. Only those who have vote in ballots. */
  isRegular(state: P["state"], seat: Seat): boolean;
  /** The album is such events, which can be read without the rest of the log. */
  isForAlbum(event: P["event"]): boolean;
};

export type OutcomeOrRefusal<P extends GameTypes> = Outcome<P["state"], P["event"]> | Refusal;

export type GameView<P extends GameTypes> = {
  options: P["options"];
  table: P["table"];
  legal: string[];
};

export function waitingOn(waits: Wait[]): Seat[] {
  return [...new Set(waits.filter(({ blocks }) => blocks).map(({ seat }) => seat))];
}
