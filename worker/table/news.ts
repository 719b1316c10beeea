// What a link is told of since its last move.

import { LAUGH, type LogEntry, type Reaction } from "../../shared/api/answers.ts";
import type { Reader } from "../../shared/api/reader.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { isNews, type Log, type Logged, logEntries } from "./log.ts";
import { type AnyEvent, type Change, type GameRecord, gameOf } from "./record.ts";

const MOST_NEWS = 20;
const MOST_OWN_NEWS = 8;

export type NewsLog = Pick<Log, "recent" | "eventsAfter">;

function isLaugh(event: AnyEvent): event is Reaction {
  return event.source !== "game" && event.type === "react" && event.emoji === LAUGH;
}

function whoseResult(record: GameRecord, event: AnyEvent): Seat | undefined {
  if (event.source === "game") return gameOf(record).log.concerns(event);
  return isLaugh(event) && event.seat !== event.of ? event.of : undefined;
}

export function noteOwnNews({ record, events }: Change): void {
  for (const [index, event] of events.entries()) {
    const occupant = record.seats[whoseResult(record, event) ?? -1];
    if (occupant)
      occupant.ownNews = [...occupant.ownNews, record.logLength + index + 1].slice(-MOST_OWN_NEWS);
  }
}

/** The latest events, and the seat's own results however old. */
export function newsFor(
  record: GameRecord,
  seat: Seat | null,
  log: NewsLog,
  reader: Reader,
): LogEntry[] {
  const { newsAfter = 0, ownNews = [] } = record.seats[seat ?? -1] ?? {};
  const eventAt = (n: number): Logged[] => {
    const recent = log.recent.find((event) => event.n === n);
    return recent ? [recent] : log.eventsAfter(n - 1, 1);
  };
  const latest = log.recent
    .filter((event) => event.n > newsAfter && isNews(record, event))
    .slice(-MOST_NEWS);
  const own = ownNews.filter((n) => n > newsAfter && !latest.some((event) => event.n === n));
  const events = [...own.flatMap(eventAt), ...latest].sort((a, b) => a.n - b.n);

  return logEntries(record, events, reader).map((entry, index) => {
    const event = at(events, index);
    if (!isLaugh(event) || event.of !== seat) return entry;
    return { ...entry, joke: logEntries(record, eventAt(event.to), reader)[0]?.joke };
  });
}
