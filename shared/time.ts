import { counted } from "./english.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./pace.ts";

/** "45 s", "20 min", "9 h" or "3 days" */
export function span(ms: number): string {
  if (ms < 100 * SECOND) return `${Math.max(0, Math.ceil(ms / SECOND))} s`;
  if (ms < 59.5 * MINUTE) return `${Math.round(ms / MINUTE)} min`;
  if (ms < 47.5 * HOUR) return `${Math.round(ms / HOUR)} h`;
  return counted(Math.round(ms / DAY), "day");
}

/** "Sun 18:40" in the device's zone, with the date when a weekday could mean two days. */
export function moment(time: number, now: number): string {
  const date = Math.abs(time - now) > 6 * DAY && ({ day: "numeric", month: "short" } as const);
  const format = { weekday: "short", hour: "numeric", minute: "2-digit", ...date } as const;
  return new Date(time).toLocaleString(undefined, format);
}
