import { Temporal } from "temporal-polyfill";
import { HOUR, millis } from "../../base/time.ts";
import type { Context } from "../contract.ts";
import type { Options } from "./options.ts";

/** Everyone has had a chance to look in, even after a late start. */
const SHORTEST_DAY = 12 * HOUR;

/**
 * When a day that begins now ends, in the game's time. An hour that the clocks skip comes an hour
 * later, and one that they repeat counts the first time.
 */
export function endOfDay({ closesAt, timeZone }: Options, { now, lag, pace }: Context): number {
  if (!closesAt || !timeZone) return now + millis(pace.voteSeconds);
  const soonest = now + lag + SHORTEST_DAY;
  const date = Temporal.Instant.fromEpochMilliseconds(soonest)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const times = [-1, 0, 1].map(
    (days) =>
      date.add({ days }).toZonedDateTime({ timeZone, plainTime: closesAt }).epochMilliseconds,
  );
  return Math.min(...times.filter((time) => time >= soonest)) - lag;
}
