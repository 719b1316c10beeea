import type { LogEntry, View } from "../../../shared/api/answers.ts";
import type { GameTypes } from "../../../shared/games/contract.ts";
import type { EntriesTable, EntryEvent as Event } from "../../../shared/games/entries/entries.ts";
import type { Text } from "../../../shared/text/message.ts";
import type { NounDraft } from "../nouns/draft.ts";

type Choice = { swap?: string[] } & (
  | (Omit<NounDraft, "claim"> & { type: "play"; card: string; row: number; claim?: Text })
  | { type: "pass" }
);

/** Any game whose cards are played in secret in one step, and judged in the next. */
type WithEntries = Omit<GameTypes, "options" | "table"> & {
  options: { allowOn: boolean };
  table: EntriesTable & { choice: Choice | null };
};

export type EntriesView = View<WithEntries>;
export type ShownEntry = EntriesView["table"]["entries"][number];
export type Results = NonNullable<EntriesView["table"]["results"]>;
export type Revealed = Results["entries"][number];
export type EntryEvent = LogEntry<Event>;
