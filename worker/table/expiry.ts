import { DAY } from "../../shared/pace.ts";
import type { Sheet } from "./sheet.ts";

const KEPT_FOR = 180 * DAY;
const WARNING_LASTS = 7 * DAY;

/** When the players should be warned that the game will be deleted. */
export function warningAt(sheet: Sheet): number {
  return sheet.activeAt + KEPT_FOR - WARNING_LASTS;
}

/** Counted from when the warning really began, so that a clock that jumps deletes nothing. */
export function expiryOf(sheet: Sheet): number {
  return (sheet.warnedAt ?? warningAt(sheet)) + WARNING_LASTS;
}

/** The start of the warning, or once it has begun, the deletion. */
export function nextExpiryStep(sheet: Sheet): number {
  return sheet.warnedAt === null ? warningAt(sheet) : expiryOf(sheet);
}

export function markActive(sheet: Sheet, now: number): void {
  sheet.activeAt = now;
  sheet.warnedAt = null;
}
