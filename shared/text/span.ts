import { DAY, HOUR, MINUTE, SECOND } from "../base/time.ts";
import { type Message, say } from "./message.ts";

/** "45 s", "20 min", "9 h" or "3 days" */
export function spanOf(ms: number): Message {
  if (ms < 100 * SECOND) return say("time.seconds", { count: Math.max(0, Math.ceil(ms / SECOND)) });
  if (ms < 59.5 * MINUTE) return say("time.minutes", { count: Math.round(ms / MINUTE) });
  if (ms < 47.5 * HOUR) return say("time.hours", { count: Math.round(ms / HOUR) });
  return say("time.days", { count: Math.round(ms / DAY) });
}
