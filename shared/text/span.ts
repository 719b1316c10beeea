import { DAY, HOUR, MINUTE, SECOND } from "../base/time.ts";
import { counted } from "./english.ts";

/** "45 s", "20 min", "9 h" or "3 days" */
export function span(ms: number): string {
  if (ms < 100 * SECOND) return `${Math.max(0, Math.ceil(ms / SECOND))} s`;
  if (ms < 59.5 * MINUTE) return `${Math.round(ms / MINUTE)} min`;
  if (ms < 47.5 * HOUR) return `${Math.round(ms / HOUR)} h`;
  return counted(Math.round(ms / DAY), "day");
}
