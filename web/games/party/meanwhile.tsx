import type { VNode } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { judgedCards, withCard } from "../../../shared/nouns/sentence.ts";
import { placingOf } from "../nouns/draft.ts";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { EntryList } from "./entry.tsx";
import { RowList } from "./rows.tsx";
import type { PartyView } from "./types.ts";

/** What a player looks at until the step closes: their own secret joke, or else the others' or the rows. */
export function Meanwhile({ view }: { view: PartyView }): VNode {
  const { choice, end, placed, entries } = view.table;
  if (choice?.type !== "play" || !end)
    return entries.length > 0 ? <EntryList view={view} /> : <RowList deck={view} placed={placed} />;
  const row = at(placed, choice.row);
  const placing = placingOf(view.table, row, choice, { ...choice, seat: view.you ?? 0, end });
  const judged = judgedCards(withCard(row, placing), end, false);
  return <JokeScene joke={jokeOn(view, { ...choice, judged })} />;
}
