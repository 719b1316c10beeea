// The few events of an endless game that are worth keeping at hand, each linked to the one before.

import type { AlbumPage } from "../../shared/api/answers.ts";
import type { Reader } from "../../shared/api/reader.ts";
import { type Log, type Logged, logEntries, namesAt } from "./log.ts";
import { type AnyEvent, type Change, type GameRecord, gameOf } from "./record.ts";

const PAGE = 8;

type Linked = Logged & { previous: number | null };

function isForAlbum(record: GameRecord, event: AnyEvent): boolean {
  return event.source === "game" && !!gameOf(record).endless?.isForAlbum(event);
}

export function linkAlbum({ record, events }: Change): void {
  for (const [index, event] of events.entries()) {
    if (!isForAlbum(record, event)) continue;
    Object.assign(event, { previous: record.latestInAlbum });
    record.latestInAlbum = record.logLength + index + 1;
  }
}

/** Newest first, from the event numbered `from`, or else the latest. */
export function albumOf(
  record: GameRecord,
  log: Log,
  from: number | null,
  reader: Reader,
): AlbumPage {
  const found: Logged[] = [];
  let next = from ?? record.latestInAlbum;
  while (next !== null && found.length < PAGE) {
    const [event] = log.eventsAfter(next - 1, 1) as Linked[];
    if (event?.n !== next || !isForAlbum(record, event)) return { events: [], next: null };
    found.push(event);
    next = event.previous;
  }
  const events = logEntries(record, found, reader).map((event) => ({
    ...event,
    names: namesAt(record, event.n),
  }));
  return { events, next };
}
