import type { VNode } from "preact";
import { counted } from "../../shared/english.ts";
import { at, range } from "../../shared/list.ts";
import type { Pickle } from "../../shared/pickle/index.ts";
import { nameOf, type TableProps } from "../table/screen.ts";
import { Confetti } from "../ui/confetti.tsx";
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
          : `${nameOf(view, event.seat)} gave in`}
      </span>
    </p>
  );
}

/** The end of the game: everyone's rows, the winner's first. */
export function Trophies({ view }: { view: PickleView }): VNode {
  const { won, wonRows } = view.table;
  const ranking = range(won.length).sort((a, b) => at(won, b) - at(won, a));
  return (
    <>
      {ranking.map((seat) => {
        const isWinner = view.winners.includes(seat);
        return (
          <section key={seat} class={isWinner ? "party" : "party also-ran"}>
            {isWinner && (
              <span class="cup" aria-hidden="true">
                🏆
              </span>
            )}
            <h2>
              {nameOf(view, seat)}: {counted(at(won, seat), "row")}
            </h2>
            {wonRows.map(
              (row, index) => row.seat === seat && <Chain key={index} cards={row.cards} />,
            )}
          </section>
        );
      })}
      <Confetti />
    </>
  );
}
