import type { BallotKind, Chat, LogEntry, Reaction } from "../../shared/api/answers.ts";
import { question } from "../../shared/api/ballot.ts";
import type { Seat } from "../../shared/base/seats.ts";
import type { GameEvent } from "../../shared/games/contract.ts";
import { isolated, listOf, quoted } from "../../shared/text/english.ts";
import { type GameRecord, gameOf } from "./record.ts";

type By = { seat: Seat; name: string };

const DEEDS = {
  join: "joined the game.",
  leave: "left the game.",
  away: "missed two turns in a row, so the game will skip them until they’re back.",
  back: "is back.",
  wake: "woke the game up.",
  pause: "paused the game.",
  resume: "resumed the game.",
  relinked: "replaced their link.",
  rematch: "started a rematch.",
  webhookOn: "connected this game to a group chat.",
  webhookOff: "disconnected the group chat.",
};

/** What happens at the table, whichever game is on it. */
export type TableEvent =
  | { type: "sleep" | "ended" }
  | (By & { type: keyof typeof DEEDS })
  | (By & { type: "tookOver"; from: string })
  | (By & { type: "nudge"; whom: string[] })
  | (By & { type: "ballot"; kind: BallotKind; of: string })
  | { type: "ballotEnded"; kind: BallotKind; of: string; result: "carried" | "lost" | "withdrawn" }
  | { type: "applied"; name: string }
  | Chat
  | Reaction;

export type Logged = GameEvent & { n: number; at: number };

const MOST_NEWS = 20;

function describeTableEvent(event: TableEvent): string | null {
  const name = "name" in event ? isolated(event.name) : "";
  switch (event.type) {
    case "sleep":
      return "Nobody is playing, so the game went to sleep.";
    case "ended":
      return "Everyone has left, so the game is over.";
    case "tookOver":
      return `${name} took over from ${isolated(event.from)}.`;
    case "nudge":
      return `${name} nudged ${listOf(event.whom.map(isolated))}.`;
    case "ballot":
      return `${name} asked to ${question(event.kind, event.of)}.`;
    case "ballotEnded":
      if (event.result === "withdrawn") return `${isolated(event.of)} is here, so nothing changes.`;
      return `The players ${event.result === "carried" ? "agreed" : "chose not"} to ${question(event.kind, event.of)}.`;
    case "applied":
      return `${name} asked to join the jury.`;
    case "chat":
      return `${name} said ${quoted(event.said)}`;
    case "react":
      return `${name} reacted ${event.emoji} to a card.`;
    default:
      return event.type in DEEDS ? `${name} ${DEEDS[event.type]}` : null;
  }
}

/** Events are worded when they are read, so that better wording reaches old games. */
export function withText<Event extends Logged>(
  record: GameRecord,
  events: Event[],
): LogEntry<Event>[] {
  const namesAt = (n: number): string[] =>
    record.seats.map(({ name, before }) =>
      isolated(before.find(({ until }) => n <= until)?.name ?? name),
    );
  return events.map((event) => ({
    ...event,
    text:
      describeTableEvent(event as Logged & TableEvent) ??
      gameOf(record).describe(event, namesAt(event.n)),
  }));
}

export function isNews(record: GameRecord, event: GameEvent): boolean {
  return describeTableEvent(event as TableEvent) !== null || gameOf(record).isNews(event);
}

export function newsFor(record: GameRecord, seat: Seat | null, recent: Logged[]): LogEntry[] {
  const after = (seat !== null && record.seats[seat]?.newsAfter) || 0;
  const news = recent.filter((event) => event.n > after && isNews(record, event));
  return withText(record, news.slice(-MOST_NEWS));
}
