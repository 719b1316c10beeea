// Who is at the table, as the page speaks of them.

import { grammar } from "#grammar";
import text from "#text/page/game";
import type { SeatView, View } from "../../../shared/api/answers.ts";
import { isAbout } from "../../../shared/api/ballot.ts";
import { isOnlooker, type Role, type Seat } from "../../../shared/base/seats.ts";
import { listIn } from "../../../shared/text/grammar.ts";
import { isolated } from "../../../shared/text/message.ts";
import type { GameScreens, Score } from "../contract.ts";

type Named = { seats: { name: string }[] };
type Seated = Pick<View, "seats" | "you">;

export function nameOf(view: Named, seat: Seat): string {
  return isolated(view.seats[seat]?.name ?? "");
}

export function namesOf(view: Named, seats: Seat[]): string {
  return listIn(
    grammar,
    seats.map((seat) => nameOf(view, seat)),
  );
}

const MOST_NAMES = 5;
const NAMES_OF_A_CROWD = 2;

/** A crowd is named by its first few. */
export function fewNamesOf(view: Named, seats: Seat[]): string {
  if (seats.length <= MOST_NAMES) return namesOf(view, seats);
  const first = seats.slice(0, NAMES_OF_A_CROWD).map((seat) => nameOf(view, seat));
  return listIn(grammar, [...first, text.others({ count: seats.length - NAMES_OF_A_CROWD })]);
}

/** For a message that is worded one way about you, and another about anyone else. */
export function whoIs(view: Seated, seat: Seat): { who: string; isYou: boolean } {
  return { who: nameOf(view, seat), isYou: seat === view.you };
}

export function rivalsOf(view: Seated): Seat[] {
  return [...view.seats.keys()].filter(
    (seat) => seat !== view.you && roleOf(view, seat) !== "spectator",
  );
}

export function roleOf(view: Seated, seat = view.you): Role | undefined {
  return view.seats[seat ?? -1]?.role;
}

/** Whether this link has a seat that is still in the game. */
export function isSeated(view: Seated): boolean {
  return view.you !== null && roleOf(view) !== "gone";
}

/** An endless game is for company, even before any has come. */
export function hasCompany(view: Seated & Partial<Pick<View, "isEndless">>): boolean {
  return !!view.isEndless || rivalsOf(view).some((seat) => roleOf(view, seat) !== "bot");
}

export function hasOpenSeat({ status, seats, takesLatecomers }: View): boolean {
  return (
    status === "lobby" ||
    takesLatecomers ||
    (status === "playing" && seats.some(({ vacant }) => vacant))
  );
}

/** Those whom the game can't go on without. An endless one goes on without anybody. */
export function holdingUp({ isEndless, waitingOn }: View): Seat[] {
  return isEndless ? [] : waitingOn;
}

export function needsYou(view: Pick<View, "you" | "waitingOn">): boolean {
  return view.you !== null && view.waitingOn.includes(view.you);
}

export function asksYou({ you }: Seated, ballot: View["ballots"][number]): boolean {
  if (you === null) return false;
  const hasAnswered = [...ballot.ayes, ...ballot.noes].includes(you);
  return ballot.voters.includes(you)
    ? !hasAnswered
    : isAbout(ballot, you) && !ballot.isAboutNewcomer;
}

/** What you are wanted for, in a tab's title or a list of games. */
export function attentionLabel(view: View): string | null {
  if (needsYou(view)) return text.needsYou();
  const isAsked = view.requests.some(({ choices, isAnnounced }) => choices && isAnnounced);
  if (isAsked || view.ballots.some((ballot) => asksYou(view, ballot))) return text.asksYou();
  if (view.yours?.handOver.length) return text.linkToPassOn();
  const isSkipped = view.status === "playing" && roleOf(view) === "away";
  return isSkipped ? text.skippingYou() : null;
}

/** A player who is out may have left or been removed, so neither is said. */
export function standingOf({ role, vacant }: SeatView): string {
  return text.standing({ standing: vacant ? "vacant" : role });
}

/** A line for someone who has no cards to play, or null. */
export function onlookerHint(view: View): string | null {
  if (view.you === null) return text.watching();
  if (roleOf(view) === "juror") return text.juror();
  if (roleOf(view) === "spectator") return text.spectator();
  return roleOf(view) === "gone" ? text.out() : null;
}

/** Nobody has one before the deal, and an onlooker never has. */
export function scoreOf(view: View, screens: GameScreens, seat: Seat): Score | null {
  const role = roleOf(view, seat);
  return view.table && role && !isOnlooker(role) ? screens.score(view, seat) : null;
}
