import { DAY } from "../../shared/base/time.ts";

/** "Sun 18:40" in the device's zone, with the date when a weekday could mean two days. */
export function moment(time: number, now: number): string {
  const date = Math.abs(time - now) > 6 * DAY && ({ day: "numeric", month: "short" } as const);
  const format = { weekday: "short", hour: "numeric", minute: "2-digit", ...date } as const;
  return new Date(time).toLocaleString(undefined, format);
}
