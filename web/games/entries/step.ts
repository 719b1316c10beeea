// Where a player has got to in a step: the last vote's results, this step's vote, or their card.

import { useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/entries";
import type { LogEntry } from "../../../shared/api/answers.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { ofSeat } from "../../client/keys.ts";
import { cardLabel } from "../../client/nouns.ts";
import { recall, remember } from "../../client/storage.ts";
import type { Highlight, Score } from "../../game-page/contract.ts";
import { laughedAt } from "../nouns/laughed-at.tsx";
import type { EntriesView, EntryEvent } from "./types.ts";

/** A part of the step that a player can go back to. */
export type Again = "results" | "vote" | "play";

/** The part that has been gone back to, until a card is played or the step ends. */
export function useAgain({ table }: EntriesView): [Again | undefined, (part?: Again) => void] {
  const { step, choice } = table;
  const [reopened, reopen] = useState<{ step: number; part: Again }>();
  const goTo = (part?: Again): void => reopen(part && { step, part });
  useLayoutEffect(() => goTo(), [JSON.stringify(choice)]);
  return [reopened?.step === step ? reopened.part : undefined, goTo];
}

/** The step of the latest results that have been shown. */
const revealSeenKey = ofSeat<number>("revealSeen");

export function hasUnseenResults(view: EntriesView): boolean {
  const { results, joinedIn } = view.table ?? {};
  if (!results || results.step < (joinedIn ?? 0)) return false;
  return results.step > (recall(revealSeenKey(view)) ?? 0);
}

export function markResultsSeen(view: EntriesView): void {
  remember(revealSeenKey(view), view.table.results?.step ?? 0);
}

/** A joke of yours that did well in a vote whose reveal you missed. */
export function highlightOf(event: LogEntry, view: EntriesView): Highlight | null {
  const { type, seat, step, picks, laughs = [], card, joke } = event as EntryEvent;
  if (type !== "entry" || seat !== view.you || !joke) return null;
  const wasMissed = step !== view.table.results?.step && step > (recall(revealSeenKey(view)) ?? 0);
  if (!wasMissed || picks + laughs.length === 0) return null;
  return {
    title: text.yoursDidWell({ card: cardLabel(card), picks }),
    ...laughedAt(joke, laughs),
  };
}

export function score({ table }: EntriesView, seat: Seat): Score {
  const count = at(table.scores, seat);
  return { count, label: text.points({ count }) };
}
