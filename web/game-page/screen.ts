import type { ComponentChildren, ComponentType, VNode } from "preact";
import type { LogEntry, View } from "../../shared/api/answers.ts";
import { isAbout } from "../../shared/api/ballot.ts";
import type { Link } from "../../shared/api/link.ts";
import type { Role, Seat } from "../../shared/base/seats.ts";
import type { GameTypes } from "../../shared/games/contract.ts";
import { isolated } from "../../shared/text/message.ts";
import type { Key } from "../client/keys.ts";
import { listOf } from "../ui/english.ts";
import type { Load } from "../ui/lazy.tsx";

/** What the banner says. `calm` is for when nothing is asked of you. */
export type Status = { tone: "go" | "calm" | "alarm" | "gold"; title: string; detail: string };

export type TableProps<P extends GameTypes = GameTypes> = {
  view: View<P>;
  link: Link;
  /** The part of `view.news` that this player has not yet put away. */
  news: LogEntry<P["event"]>[];
  /** `draftKey` names remembered text to forget once the move is accepted. */
  send(move: P["move"], draftKey?: Key<unknown>): void;
  openChat(): void;
  /** What the shell wants shown in the dock. */
  children: ComponentChildren;
};

/** What the game page needs from a game. */
export interface Screen<P extends GameTypes = GameTypes> {
  goal(view: View<P>): string;
  status(view: View<P>): Status;
  /** For each of the game's clocks, the words before "in 9 h". */
  clocks: Record<string, string>;
  /** Whether the table itself is showing this piece of news, so that the list need not. */
  shows(event: LogEntry<P["event"]>, view: View<P>): boolean;
  Score(props: { view: View<P>; seat: Seat }): VNode;
  Table(props: TableProps<P>): VNode;
}

type Seated = Pick<View, "seats" | "you">;

export function realName(view: Seated, seat: Seat): string {
  return isolated(view.seats[seat]?.name ?? "");
}

export function nameOf(view: Seated, seat: Seat, you = "You"): string {
  return seat === view.you ? you : realName(view, seat);
}

export function namesOf(view: Seated, seats: Seat[], last?: string): string {
  return listOf(
    seats.map((seat) => nameOf(view, seat, "you")),
    last,
  );
}

/** "Bob and Cleo" */
export function rivalsOf(view: Seated): string {
  return (
    namesOf(
      view,
      [...view.seats.keys()].filter((seat) => seat !== view.you),
    ) || "nobody yet"
  );
}

export function roleOf(view: Seated, seat = view.you): Role | undefined {
  return view.seats[seat ?? -1]?.role;
}

/** Whether this link has a seat that it hasn't left. */
export function isSeated(view: Seated): boolean {
  return view.you !== null && roleOf(view) !== "gone";
}

export function hasOpenSeat({ status, seats }: View): boolean {
  return status === "lobby" || seats.some(({ vacant }) => vacant);
}

export function needsYou(view: Pick<View, "you" | "waitingOn">): boolean {
  return view.you !== null && view.waitingOn.includes(view.you);
}

/** What you are wanted for, in a tab's title or a list of games. */
export function attentionLabel(view: View): string | null {
  if (needsYou(view)) return "● Your turn";
  const you = view.you ?? -1;
  const isAsked = view.ballots.some((ballot) =>
    ballot.voters.includes(you)
      ? ![...ballot.ayes, ...ballot.noes].includes(you)
      : isAbout(ballot, you),
  );
  return isAsked ? "● A question for you" : null;
}

export interface Rulebook<P extends GameTypes = GameTypes> {
  Rules: ComponentType;
  /** The variants and times that one game is played with, a sentence each. */
  inForce(view: View<P>): string[];
}

/** The parts of a game that its page loads when it needs them. */
export type GameCode = { screen: Load<Screen>; rules: Load<Rulebook> };
