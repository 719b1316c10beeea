// What the game page needs from a game.

import type { ComponentChildren, ComponentType, VNode } from "preact";
import type { LogEntry, View } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import type { GameTypes } from "../../shared/games/contract.ts";
import type { Joke } from "../../shared/nouns/joke.ts";
import type { Worded } from "../../shared/text/message.ts";
import type { Key } from "../client/keys.ts";
import type { Load } from "../ui/lazy.tsx";
import type { Poster } from "./share/poster.ts";

export type ScreenProps<P extends GameTypes = GameTypes> = {
  view: View<P>;

  /** Events after this one are new to the player. */
  newAfter: number;
  /** Neither this browser nor this seat has been here before. */
  isFirstVisit: boolean;
  /** The screen that a mail's button was for, until the player has moved. */
  landOn?: string;
  send(move: P["move"], label: string, draftKey?: Key<unknown>, laugh?: boolean): void;
  /** While the player is in the middle of something, no other screen takes over. */
  setBusy(isBusy: boolean): void;

  /** The page's own links, for the foot of the table. On a finished game, its buttons. */
  children: ComponentChildren;
};

type News<P extends GameTypes> = LogEntry<P["event"]>;

export type Highlight = {
  title: string;
  hint?: string;
  picture: VNode;
  /** On a phone, buttons beside the way on. */
  actions?: VNode;
};

/** It is shown for `ms`, at the same time on every screen. */
export type Slide = Highlight & { ms: number };

/** What goes to a chat. It has only what the group link may see. */
export type Shareable = { lines: string[]; draw(poster: Poster): void };

/** The number beside a player, and what it counts. */
export type Score = { count: number; label: string };

export interface GameScreens<P extends GameTypes = GameTypes> {
  goal(view: View<P>): string;
  /** For each of the game's clocks, what it is for and how long is left. */
  clocks: Record<string, (values: { span: string }) => string>;
  score(view: View<P>, seat: Seat): Score;
  /** An event that gets the whole screen once, such as a verdict. */
  highlightOf(event: News<P>, view: View<P>): Highlight | null;
  /** The table with what else has happened since the last visit, if that is worth a screen. */
  catchUp?(events: News<P>[], view: View<P>): VNode | null;
  /** One of this player's jokes, above those who laughed at it. */
  laughedAt?(joke: Worded<Joke>, laughers: Seat[]): Omit<Highlight, "title">;
  /** Whether the player has a reveal to see, which the rest of the page must not give away. */
  hasReveal?(view: View<P>): boolean;
  /**
   * Whether a kind of move can be made from a view that was remembered, whose clock may have run out
   * since. By default any can, until it has.
   */
  mayPrepare?(type: P["move"]["type"], isOverdue: boolean): boolean;
  /** The game's own screen: the table, a move being made, or the result. */
  Current(props: ScreenProps<P>): VNode;
}

/** Pictures of the table that are only looked at. An endless game has only the big screen's. */
export interface Scenes<P extends GameTypes = GameTypes> {
  /** The felt, with what a player has just done. `moved` is the view that answered their move. */
  afterMove?(moved: View<P>): Omit<Highlight, "title">;
  /** The joke to tell the group of after a move, if there is one. */
  toTell?(moved: View<P>): Shareable | null;
  /** The table at one moment of a replay, or what its `events` tell of. */
  replay?(view: View<P>, frame: object, events: News<P>[]): VNode;
  /** It is given only the group link's view. */
  bigScreen(view: View<P>): Highlight;
  /** What an event shows on the big screen first. */
  slidesFor(event: News<P>, view: View<P>): Slide[];
}

export interface Rulebook<P extends GameTypes = GameTypes> {
  Rules: ComponentType;
  /** The variants and times that one game is played with, a sentence each. */
  inForce(view: View<P>): string[];
}

/** The game in fifteen seconds. `pitch` finishes a sentence that invites someone to it. */
export type Intro = { Picture: ComponentType; points: string[]; pitch: string };

/** The parts of a game that its page loads when it needs them. */
export type GameCode = {
  screens: Load<GameScreens>;
  rules: Load<Rulebook>;
  scenes: Load<Scenes>;
  intro: Load<Intro>;
  /** What an endless game has in place of a replay. */
  album?: Load<ComponentType>;
  /** A way of the game's own to be reminded of it, beside the alerts. */
  reminder?: Load<ComponentType>;
};
