import type { Clock } from "../../shared/game.ts";
import { DAY } from "../../shared/pace.ts";
import { type Change, contextOf, gameOf, type Sheet } from "./sheet.ts";

const KEPT_FOR = 180 * DAY;

/** The running clock, in real time. */
export function clockOf(sheet: Sheet, now: number): Clock | null {
  if (sheet.stoppedAt !== null) return null;
  const clock = gameOf(sheet).clock(sheet.state, contextOf(sheet, now));
  return (
    clock && { ...clock, from: clock.from + sheet.stoppedFor, at: clock.at + sheet.stoppedFor }
  );
}

export function expiryOf(sheet: Sheet): number {
  return sheet.activeAt + KEPT_FOR;
}

export function nextAlarm(sheet: Sheet, now: number): number {
  return Math.min(clockOf(sheet, now)?.at ?? Infinity, expiryOf(sheet));
}

/** One step is enough: the next clock starts now, so an outage never costs a second turn. */
export function settleDue(sheet: Sheet, now: number): Change | null {
  const clock = clockOf(sheet, now);
  if (!clock || now < clock.at) return null;
  const game = gameOf(sheet);
  const { state, events } = game.expire(sheet.state, contextOf(sheet, now));
  const missed = clock.turn === null ? sheet.missed : [...new Set([...sheet.missed, clock.turn])];
  const next = { ...sheet, state, missed };
  if (missed.length < sheet.seats.length || game.winners(state)) return { sheet: next, events };
  return { sheet: { ...next, stoppedAt: now }, events: [...events, { type: "sleep" }] };
}

export function restarted(sheet: Sheet, now: number): Sheet {
  const stoppedFor = sheet.stoppedFor + now - (sheet.stoppedAt ?? now);
  return { ...sheet, stoppedAt: null, stoppedFor };
}
