import { DAY } from "../../shared/base/time.ts";
import type { GameRecord } from "./record.ts";

const KEPT_FOR = 180 * DAY;
const WARNING_LASTS = 7 * DAY;

/** When the players should be warned that the game will be deleted. */
export function warningAt(record: GameRecord): number {
  return record.activeAt + KEPT_FOR - WARNING_LASTS;
}

/** Counted from when the warning really began, so that a clock that jumps deletes nothing. */
export function expiryOf(record: GameRecord): number {
  return (record.warnedAt ?? warningAt(record)) + WARNING_LASTS;
}

/** The start of the warning, or once it has begun, the deletion. */
export function nextExpiryStep(record: GameRecord): number {
  return record.warnedAt === null ? warningAt(record) : expiryOf(record);
}

export function markActive(record: GameRecord, now: number): void {
  record.activeAt = now;
  record.warnedAt = null;
}
