import { MINUTE } from "../../shared/pace.ts";
import type { Contact } from "./contact.ts";

const MINUTES_A_DAY = 24 * 60;

function minutesOf(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return hours * 60 + minutes;
}

/** When the quiet hours that `now` falls in end, or null if it falls outside them. */
export function quietUntil({ quietHours, timeZone }: Contact, now: number): number | null {
  if (!quietHours) return null;
  const local = (time: number): number =>
    minutesOf(new Date(time).toLocaleTimeString("en-GB", { timeZone, timeStyle: "short" }));
  const from = minutesOf(quietHours.from);
  const since = (minutes: number): number => (minutes - from + MINUTES_A_DAY) % MINUTES_A_DAY;
  const length = since(minutesOf(quietHours.to));
  const passed = since(local(now));
  if (passed >= length) return null;
  const end = now - (now % MINUTE) + (length - passed) * MINUTE;
  // If the clocks go forward on the way, the hours end that much sooner.
  const overshoot = since(local(end)) - length;
  return overshoot > 0 && end - overshoot * MINUTE > now ? end - overshoot * MINUTE : end;
}
