import type { VNode } from "preact";
import { counted } from "../../shared/english.ts";
import { at, range } from "../../shared/list.ts";
import type { Pickle } from "../../shared/pickle/index.ts";
import { nameOf, type TableProps } from "../table/screen.ts";
import { Confetti } from "../ui/confetti.tsx";
import { Chain } from "./cards.tsx";
import type { PickleView } from "./types.ts";

/** The latest won row or verdict in the news, made much of. */
export function Highlight({ view, news }: Pick<TableProps<Pickle>, "view" | "news">): VNode | null {
  const event = news.filter(({ type }) => ["rowWon", "stands", "falls"].includes(type)).at(-1);
  if (event?.type === "rowWon" && !view.table.round) {
    return (
      <section key={event.n} class="party" aria-label="A row was won">
        <h2>🎉 {nameOf(view, event.seat)} took the row!</h2>
        <Chain cards={at(view.table.wonRows, -1).cards} />
        <Confetti />
      </section>
    );
  }
  const isStale = !event || news.some(({ n, type }) => n > event.n && type === "challenge");
  if (isStale || (event.type !== "stands" && event.type !== "falls")) return null;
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
