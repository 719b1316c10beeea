import type { VNode } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { nameOf, type TableProps } from "../../game-page/screen.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Chain } from "./cards.tsx";
import type { PickleView } from "./types.ts";

type News = PickleView["news"][number];

/** A won row or a verdict is made much of until the next card is played. */
function highlightOf(news: News[]): News | undefined {
  const event = news
    .filter(({ type }) => ["rowWon", "stands", "falls", "play"].includes(type))
    .at(-1);
  return event?.type === "play" ? undefined : event;
}

export function shows(event: News, view: PickleView): boolean {
  // Once the game is over, the story tells of every card and round.
  if (view.status === "over" && ("play" in event || "row" in event || event.type === "pass"))
    return true;
  const isOfOpenCard = "play" in event && event.play === view.table.open?.play;
  return isOfOpenCard || event.type === "over" || event === highlightOf(view.news);
}

export function Highlight({ view, news }: Pick<TableProps<Pickle>, "view" | "news">): VNode | null {
  const event = highlightOf(news);
  if (event?.type === "rowWon") {
    return (
      <section key={event.n} class="party" aria-label="A row was won">
        <h2>🎉 {nameOf(view, event.seat)} took the row!</h2>
        <Chain cards={at(view.table.wonRows, -1).cards} />
        <Confetti />
      </section>
    );
  }
  if (event?.type !== "stands" && event?.type !== "falls") return null;
  const stands = event.type === "stands";
  return (
    <p key={event.n} class={`verdict ${event.type}`}>
      <span class="card">{event.card}</span>
      <b>{stands ? "stays!" : "is out!"}</b>
      <span>
        {event.how === "vote"
          ? `👍 ${event.up} 👎 ${event.down}`
          : event.how === "left"
            ? "A player left"
            : `${nameOf(view, event.seat)} gave in`}
      </span>
    </p>
  );
}

export const Story = lazy(() => import("./story/story.tsx"));
