import text from "#text/page/choices";
import type { PaceName } from "../../shared/base/time.ts";

/** How long a game is likely to take, from its days at the daily pace. */
export function duration(days: number, pace: PaceName): string {
  const counts = {
    live: Math.ceil(days / 2) * 5,
    daily: days,
    relaxed: Math.round((days * 4) / 7),
  };
  return text.about({ count: counts[pace], pace });
}
