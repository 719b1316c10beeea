import { createEvent } from "ics";

type Reminder = { id: string; title: string; description: string; link: string; time: string };

/** A calendar file that repeats daily from tomorrow. Its time has no zone, so it travels with its owner. */
export function calendarFor({ id, title, description, link, time }: Reminder, now: Date): string {
  const [hour = 0, minute = 0] = time.split(":").map(Number);
  const first = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const { value, error } = createEvent({
    // The same for a game, so that adding it again moves it.
    uid: `${id}@pickle-post`,
    productId: "Pickle Post",
    title,
    description: `${description}\n${link}`,
    start: [first.getFullYear(), first.getMonth() + 1, first.getDate(), hour, minute],
    startOutputType: "local",
    duration: { minutes: 5 },
    recurrenceRule: "FREQ=DAILY",
    transp: "TRANSPARENT",
    alarms: [{ action: "display", description: title, trigger: { minutes: 1, before: true } }],
  });
  if (!value) throw error;
  return value;
}
