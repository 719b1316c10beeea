import { type Clock, waitingOn } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { missTurn } from "./presence.ts";
import { type Change, contextOf, gameOf, type Sheet, statusOf, take, waitsOf } from "./sheet.ts";

function gameClock(sheet: Sheet, now: number): Clock | null {
  return statusOf(sheet) === "playing"
    ? gameOf(sheet).clock(sheet.state, contextOf(sheet, now))
    : null;
}

/** The running clock, in real time. */
export function clockOf(sheet: Sheet, now: number): Clock | null {
  const clock = sheet.stoppedAt === null ? gameClock(sheet, now) : null;
  return (
    clock && { ...clock, from: clock.from + sheet.stoppedFor, at: clock.at + sheet.stoppedFor }
  );
}

/** The next moment at which the table changes by itself, bots aside. */
export function nextDeadline(sheet: Sheet, now: number): number {
  const ballots = sheet.ballots.map(
    ({ effectiveAt, closesAt }) => effectiveAt ?? closesAt ?? Infinity,
  );
  return Math.min(clockOf(sheet, now)?.at ?? Infinity, ...ballots);
}

/** One step is enough: the next clock starts now, so an outage never costs a second turn. */
export function expireClock(change: Change): void {
  const { sheet, now } = change;
  const clock = clockOf(sheet, now);
  if (!clock || now < clock.at) return;
  if (!clock.soft) for (const seat of waitingOn(waitsOf(sheet))) at(sheet.seats, seat).late = true;
  take(change, gameOf(sheet).expire(sheet.state, contextOf(sheet, now)));
  if (clock.turn !== null) missTurn(change, clock.turn);
}

/** Stops or restarts the game's time. A turn's clock also waits while its seat's link is in doubt. */
export function keepTime({ sheet, now }: Change): void {
  const turn = gameClock(sheet, now)?.turn;
  const isLinkInDoubt = sheet.ballots.some(
    ({ effectiveAt, target }) => effectiveAt && target === turn,
  );
  if (sheet.asleep || sheet.paused || isLinkInDoubt) {
    sheet.stoppedAt ??= now;
  } else if (sheet.stoppedAt !== null) {
    sheet.stoppedFor += now - sheet.stoppedAt;
    sheet.stoppedAt = null;
  }
}
