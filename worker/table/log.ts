import type { Chat, LogEntry } from "../../shared/api/answers.ts";
import type { Reader } from "../../shared/api/reader.ts";
import { describeTableEvent } from "../../shared/api/table-events.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { type AnyEvent, type GameRecord, gameOf } from "./record.ts";

export type Logged = AnyEvent & { n: number; at: number; source: "table" | "game" };

/** What makes a seat's move, or its message, safe to send again. */
export type RequestId = { seat: Seat; id: string | { chat: string } };

/** A game's stored events, and the requests that it has taken, for reading. */
export type Log = {
  /** The latest of any kind. */
  readonly recent: Logged[];
  /** The latest messages, however long ago they were. */
  readonly chats: Logged[];
  eventsAfter(after: number, most: number): Logged[];
  findLast(isWanted: (event: Logged) => boolean): Logged | undefined;
  hasRequest(request: RequestId): boolean;
};

export function isChat(event: AnyEvent): event is Chat {
  return event.source !== "game" && event.type === "chat";
}

export function takesReactions(record: GameRecord, event: AnyEvent): boolean {
  return event.source === "game" && gameOf(record).log.takesReactions(event);
}

/** Who was in each seat when an event happened. */
export function namesAt({ seats }: GameRecord, n: number): string[] {
  return seats.map(({ name, before }) => before.find(({ until }) => n <= until)?.name ?? name);
}

/** Events are worded when they are read, so that better wording reaches old games. */
export function logEntries(record: GameRecord, events: Logged[], reader: Reader): LogEntry[] {
  return events.map((event) => {
    const text =
      event.source === "game"
        ? gameOf(record).log.describe(event, namesAt(record, event.n))
        : describeTableEvent(event);
    const joke = event.source === "game" && gameOf(record).nouns?.jokeIn(event);
    return reader.withText({
      ...event,
      text,
      ...(joke && { joke }),
      ...(takesReactions(record, event) && { takesReactions: true as const }),
    });
  });
}

export function isNews(record: GameRecord, event: AnyEvent): boolean {
  return event.source !== "game" || gameOf(record).log.isNews(event);
}
