import { waitingOn } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { nextNotice, planNotices } from "../notify/plan.ts";
import { countBallots } from "./ballots.ts";
import { nextExpiryStep } from "./expiry.ts";
import { keepTime, nextDeadline } from "./schedule.ts";
import { type Change, contextOf, type Sheet, statusOf, waitsOf } from "./sheet.ts";

/** Long enough to follow a bot's move, and short enough not to bore. */
const BOT_PAUSE = 1200;

/** Brings all that follows from a change up to date, just before it is stored. */
export function keepUp(change: Change): void {
  const { sheet, now } = change;
  countBallots(change);
  if (statusOf(sheet) === "over") Object.assign(sheet, { asleep: false, paused: false });
  keepTime(change);

  const waits = waitsOf(sheet);
  const awaited = waitingOn(waits);
  for (const [seat, sitter] of sheet.seats.entries()) {
    if (awaited.includes(seat)) sitter.awaitedSince ??= contextOf(sheet, now).now;
    else if (!sheet.paused) sitter.awaitedSince = null;
  }
  const wantsBot = !sheet.asleep && waits.some(({ seat }) => at(sheet.seats, seat).role === "bot");
  sheet.botAt = wantsBot ? (sheet.botAt ?? now + BOT_PAUSE) : null;
  planNotices(change);
}

/** The one alarm follows from the sheet alone. */
export function nextAlarm(sheet: Sheet, now: number): number {
  const times = [nextDeadline(sheet, now), sheet.botAt ?? Infinity, nextNotice(sheet, now)];
  return Math.min(...times, nextExpiryStep(sheet));
}
