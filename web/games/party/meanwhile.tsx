import type { VNode } from "preact";
import { EntryList } from "../entries/entry.tsx";
import { ownJoke } from "../entries/own-play.ts";
import { JokeScene } from "../nouns/joke.tsx";
import { RowList } from "./rows.tsx";
import type { PartyView } from "./types.ts";

/** What a player looks at until the step closes: their own secret joke, or else the others' or the rows. */
export function Meanwhile({ view }: { view: PartyView }): VNode {
  const { placed, entries } = view.table;
  const joke = ownJoke(view);
  if (joke) return <JokeScene joke={joke} />;
  return entries.length > 0 ? <EntryList view={view} /> : <RowList deck={view} placed={placed} />;
}
