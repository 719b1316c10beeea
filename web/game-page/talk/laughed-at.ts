import text from "#text/page/game";
import type { LogEntry, View } from "../../../shared/api/answers.ts";
import { laughsIn } from "../../../shared/api/laughs.ts";
import { cardLabel } from "../../client/nouns.ts";
import type { GameScreens, Highlight } from "../contract.ts";
import { fewNamesOf } from "../people/people.ts";

/** Shows a player their joke, and who laughed. The latest laugh speaks for them all. */
export function laughHighlight(
  event: LogEntry,
  view: View,
  screens: GameScreens,
): Highlight | null {
  const { joke } = event;
  if (!joke || !screens.laughedAt) return null;
  const all = laughsIn(view.news.some(({ n }) => n === event.n) ? view.news : [event]);
  const seats = all.find(({ latest }) => latest.n === event.n)?.by;
  if (!seats) return null;
  return {
    title: text.laughedAt({ names: fewNamesOf(view, seats), card: cardLabel(joke.card) }),
    ...screens.laughedAt(joke, seats),
  };
}
