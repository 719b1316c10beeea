import { at } from "../../shared/base/lists.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { nextNotice, planNotices } from "../notices/plan.ts";
import { countBallots } from "./ballots.ts";
import { keepTime, nextDeadline } from "./clocks.ts";
import { nextExpiryStep } from "./expiry.ts";
import { type Change, contextOf, type GameRecord, statusOf, waitsOf } from "./record.ts";

/** Long enough to follow a bot's move, and short enough not to bore. */
const BOT_PAUSE = 1200;

/** Brings all that follows from a change up to date, just before it is stored. */
export function deriveEffects(change: Change): void {
  const { record, now } = change;
  countBallots(change);
  if (statusOf(record) === "over") Object.assign(record, { asleep: false, paused: false });
  keepTime(change);

  const waits = waitsOf(record);
  const awaited = waitingOn(waits);
  for (const [seat, occupant] of record.seats.entries()) {
    if (awaited.includes(seat)) occupant.awaitedSince ??= contextOf(record, now).now;
    else if (!record.paused) occupant.awaitedSince = null;
  }
  const wantsBot =
    !record.asleep && waits.some(({ seat }) => at(record.seats, seat).role === "bot");
  record.botAt = wantsBot ? (record.botAt ?? now + BOT_PAUSE) : null;
  planNotices(change);
}

/** The one alarm follows from the record alone. */
export function nextAlarm(record: GameRecord, now: number): number {
  const times = [nextDeadline(record, now), record.botAt ?? Infinity, nextNotice(record, now)];
  return Math.min(...times, nextExpiryStep(record));
}
