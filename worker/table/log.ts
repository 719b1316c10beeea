import { isolated } from "../../shared/english.ts";
import type { GameEvent, Seat } from "../../shared/game.ts";
import type { LogEntry } from "../../shared/protocol.ts";
import { gameOf, type Sheet } from "./sheet.ts";

/** What happens at the table, whichever game is on it. */
export type TableEvent = { type: "sleep" } | { type: "wake"; seat: Seat };

export type Logged = GameEvent & { n: number; at: number };

const MOST_NEWS = 20;

function describeTableEvent(event: TableEvent, names: string[]): string | null {
  switch (event.type) {
    case "sleep":
      return "Everyone missed a turn, so the game went to sleep.";
    case "wake":
      return `${names[event.seat]} woke the game up.`;
    default:
      return null;
  }
}

/** Events are worded when they are read, so that better wording reaches old games. */
export function worded(sheet: Sheet, events: Logged[]): LogEntry[] {
  const names = sheet.seats.map(({ name }) => isolated(name));
  return events.map((event) => ({
    ...event,
    text: describeTableEvent(event as TableEvent, names) ?? gameOf(sheet).describe(event, names),
  }));
}

export function newsFor(sheet: Sheet, seat: Seat | null, recent: Logged[]): LogEntry[] {
  const after = (seat !== null && sheet.seats[seat]?.newsAfter) || 0;
  const news = recent.filter((event) => event.n > after && gameOf(sheet).isNews(event));
  return worded(sheet, news.slice(-MOST_NEWS));
}
