import type { VNode } from "preact";
import { at, range } from "../../../shared/base/lists.ts";
import { nameOf } from "../../game-page/screen.ts";
import { Confetti } from "../../ui/confetti.tsx";
import { counted } from "../../ui/english.ts";
import type { MeanView } from "./types.ts";

type News = MeanView["news"][number];

const EMOJI: Partial<Record<News["type"], string>> = {
  clear: "💥",
  swap: "🔀",
  take: "😖",
  pickUp: "🙈",
};

/** What the last move led to is made much of, until the next one. */
function highlightOf(news: News[]): News | undefined {
  const event = news.at(-1);
  return event && EMOJI[event.type] ? event : undefined;
}

export function shows(event: News, view: MeanView): boolean {
  return event.type === "over" || event === highlightOf(view.news);
}

export function Highlight({ news }: { news: News[] }): VNode | null {
  const event = highlightOf(news);
  if (!event) return null;
  return (
    <p key={event.n} class={`note splash ${event.type}`}>
      <span aria-hidden="true">{EMOJI[event.type]}</span>
      <b>{event.text}</b>
    </p>
  );
}

/** It swells, and shakes for longer, with every pile. */
export function Debt({ view }: { view: MeanView }): VNode {
  const { owed, turn } = view.table;
  return (
    <p key={owed} class="debt" style={{ "--owed": owed }}>
      <span aria-hidden="true">{"😈".repeat(owed)}</span>
      <b>
        {counted(owed, "pile")} for {nameOf(view, turn ?? 0, "you")}
      </b>
    </p>
  );
}

/** The end of the game: the winner if there is one, then everyone else by the cards that they were left with. */
export function Podium({ view }: { view: MeanView }): VNode {
  const { handSizes } = view.table;
  const [winner] = view.winners;
  const rest = range(handSizes.length)
    .filter((seat) => seat !== winner)
    .sort((a, b) => at(handSizes, a) - at(handSizes, b));
  return (
    <section class={winner === undefined ? "podium" : "party podium"}>
      {winner !== undefined && (
        <>
          <span aria-hidden="true">👑</span>
          <h2>
            {nameOf(view, winner)}{" "}
            {handSizes[winner] ? "outlasted everyone" : "got rid of every card"}!
          </h2>
          <Confetti />
        </>
      )}
      <ol class="left-with" aria-label="Cards left">
        {rest.map((seat) => (
          <li key={seat} style={{ "--share": at(handSizes, seat) / Math.max(...handSizes) }}>
            <span>{nameOf(view, seat)}</span>
            <b>{counted(at(handSizes, seat), "card")}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
