import { HOUR, MINUTE } from "../../shared/base/time.ts";
import type { Contact, Destination } from "./state.ts";
import type { Topic } from "./topic.ts";

const MINUTES_A_DAY = 24 * 60;
const TIME_TO_ACT = HOUR;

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

/** When a notice should go instead of now: after quiet hours, if that leaves time to act. */
export function heldUntil(contact: Contact, deadline: number, now: number): number | null {
  const end = quietUntil(contact, now);
  return end !== null && end + TIME_TO_ACT <= deadline ? end : null;
}

/** A reminder adds nothing soon after a notice that went late, or twice in one night. */
export function isReminderNeedless(
  { isReminder, deadline, tellAt }: Topic,
  contact: Contact,
  { toldAt }: Destination,
  now: number,
): boolean {
  if (!isReminder || toldAt === null) return false;
  const timeLeft = (deadline ?? 0) - (tellAt ?? 0);
  const night = quietUntil(contact, now);
  const wouldWake = night !== null && heldUntil(contact, deadline ?? Infinity, now) === null;
  return now - toldAt < timeLeft || (wouldWake && night === quietUntil(contact, toldAt));
}
