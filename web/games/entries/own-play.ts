import { at } from "../../../shared/base/lists.ts";
import { judgedCards, withCard } from "../../../shared/nouns/sentence.ts";
import { placingOf } from "../nouns/draft.ts";
import { jokeOn, type ShownJoke } from "../nouns/joke.tsx";
import type { EntriesView } from "./types.ts";

/** What this player has played in secret in this step, if anything. */
export function ownJoke(view: EntriesView): ShownJoke | null {
  const { choice, end, placed } = view.table;
  if (choice?.type !== "play" || !end) return null;
  const row = at(placed, choice.row);
  const placing = placingOf(view.table, row, choice, { ...choice, seat: view.you ?? 0, end });
  return jokeOn(view, { ...choice, judged: judgedCards(withCard(row, placing), end, false) });
}
