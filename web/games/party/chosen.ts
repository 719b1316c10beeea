import { at } from "../../../shared/base/lists.ts";
import { judgedCards, withCard } from "../../../shared/nouns/sentence.ts";
import { placingOf } from "../nouns/draft.ts";
import { jokeOn, type ShownJoke } from "../nouns/joke.tsx";
import type { PartyView } from "./types.ts";

/** What this player has played in this step, which nobody else has seen yet. */
export function jokeChosen(view: PartyView): ShownJoke | null {
  const { choice, end, placed } = view.table;
  if (choice?.type !== "play" || !end) return null;
  const row = at(placed, choice.row);
  const placing = placingOf(view.table, row, choice, { ...choice, seat: view.you ?? 0, end });
  return jokeOn(view, { ...choice, judged: judgedCards(withCard(row, placing), end, false) });
}
