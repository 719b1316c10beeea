import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/entries";
import { jokeOn } from "../nouns/joke.tsx";
import { JokeLine, listOf } from "../nouns/joke-line.tsx";
import type { EntriesView, ShownEntry } from "./types.ts";

type Props = { view: EntriesView; entry: ShownEntry; look?: string; children?: ComponentChildren };

/** An entry that is being voted on. */
export function EntryLine({ view, entry, look, children }: Props): VNode {
  const note = entry.isBots && <span class="signed">{text.botsCard()}</span>;
  return (
    <JokeLine joke={jokeOn(view, entry)} look={look} note={note}>
      {children}
    </JokeLine>
  );
}

export function EntryList({ view }: { view: EntriesView }): VNode {
  return (
    <ul class={listOf(view.table.entries.length)} aria-label={text.entries()}>
      {view.table.entries.map((entry) => (
        <EntryLine key={entry.n} view={view} entry={entry} />
      ))}
    </ul>
  );
}
