import type { VNode } from "preact";
import { VALUES } from "../../../shared/games/mean/cards.ts";
import type { Table } from "../../../shared/games/mean/view.ts";
import { GOING, playName } from "../../../shared/games/mean/wording.ts";
import { counted } from "../../../shared/text/english.ts";
import { ARROWS, Face } from "./face.tsx";

const MOST_SHOWN = 5;

export function PlayArea({ table }: { table: Table }): VNode {
  const { playArea, direction, allowed, toClear } = table;
  const shown = playArea.slice(-MOST_SHOWN);
  const fromTop = shown.map((played) => playName(played)).reverse();
  return (
    <section class={`play-area ${direction ?? ""}`} aria-label="Play Area">
      <h2 key={direction}>
        {direction && <span aria-hidden="true">{ARROWS[direction]} </span>}
        {direction ? GOING[direction] : "Blank: anything goes"}
      </h2>
      <div class="fan" role="img" aria-label={`From the top: ${fromTop.join(", ") || "no cards"}`}>
        {shown.map((played, index) => (
          <Face key={playArea.length - shown.length + index} {...played} />
        ))}
      </div>
      <p class="steps" aria-hidden="true">
        {VALUES.map((value) => (
          <span key={value} class={allowed.includes(value) ? "open" : ""} style={{ "--n": value }}>
            {value}
          </span>
        ))}
      </p>
      {toClear && (
        <p class="small">
          {counted(playArea.length, "card")} here · {toClear} more of the same to clear
        </p>
      )}
    </section>
  );
}
