import type { VNode } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import { useRevealed } from "../../game-page/reveal.ts";
import { needsYou, type Screen, type TableProps } from "../../game-page/screen.ts";
import { counted } from "../../ui/english.ts";
import { useDraft } from "./draft.ts";
import { Hand } from "./hand.tsx";
import { Debt, Highlight, Podium, shows } from "./highlights.tsx";
import { Hints } from "./hints.tsx";
import { Piles } from "./piles.tsx";
import { PlayArea } from "./play-area.tsx";
import { status } from "./status.ts";
import { Turn } from "./turn.tsx";
import type { MeanView, Props } from "./types.ts";
import "./mean.css";

function Score({ view, seat }: { view: MeanView; seat: Seat }): VNode {
  const { handSizes, drawDeck } = view.table;
  const size = at(handSizes, seat);
  const isClose = drawDeck === 0 && size < 3;
  return <span class={isClose ? "nearly-out" : ""}>{counted(size, "card")}</span>;
}

function Auto({ view, send }: Props): VNode {
  const { auto } = view.table;
  return (
    <label class="tick small">
      <input type="checkbox" checked={auto} onChange={() => send({ type: "auto", on: !auto })} />
      Move for me when I have no choice. The others will see that I had none.
    </label>
  );
}

function Table({ view, news, send, children }: TableProps<Mean>): VNode {
  const { table } = view;
  const draft = useDraft(table);
  const middle = useRevealed(!!draft.card);
  const isOver = view.status === "over";
  return (
    <>
      <div class="stage">
        {isOver ? (
          <Podium view={view} />
        ) : (
          <>
            {table.owed > 0 ? <Debt view={view} /> : <Highlight news={news} />}
            <Hints view={view} />
            {/* Whichever the turn is about comes first, clear of the dock. */}
            <div ref={middle} class={table.toTake ? "middle taking" : "middle"}>
              <PlayArea table={table} />
              <Piles view={view} draft={draft} />
            </div>
            <p class="small">
              ▲ and ▼ set the direction, and ⇅ reverses it. An 8 swaps hands. Each MEAN! costs the
              next player a pile.
            </p>
            {view.legal.includes("auto") && <Auto view={view} send={send} />}
          </>
        )}
      </div>
      <div class="dock">
        {children}
        {!isOver && view.you !== null && <Hand view={view} draft={draft} />}
        {needsYou(view) && <Turn view={view} draft={draft} send={send} />}
      </div>
    </>
  );
}

export default {
  goal: () => "Empty your hand",
  status,
  clocks: { turn: "Turn ends" },
  shows,
  Score,
  Table,
} satisfies Screen<Mean>;
