import { at } from "../../shared/base/lists.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { countBallots } from "./ballots.ts";
import { keepTime } from "./clocks.ts";
import { type Change, contextOf, statusOf, waitsOf } from "./record.ts";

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
}
