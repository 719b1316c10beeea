import type { VNode } from "preact";
import { going, playName } from "../../../shared/games/mean/card-names.ts";
import { VALUES } from "../../../shared/games/mean/cards.ts";
import type { Table } from "../../../shared/games/mean/view.ts";
import { counted } from "../../ui/english.ts";
import { named } from "./card-words.ts";
import { ARROWS, Face } from "./face.tsx";

const MOST_SHOWN = 5;

export function PlayArea({ table }: { table: Table }): VNode {
  const { playArea, direction, allowed, toClear } = table;
  const shown = playArea.slice(-MOST_SHOWN);
  const fromTop = shown.map((played) => named(playName(played))).reverse();
  return (
    <section class={`play-area ${direction ?? ""}`} aria-label="Play Area">
      <h2 key={direction}>
        {direction && <span aria-hidden="true">{ARROWS[direction]} </span>}
        {direction ? named(going(direction)) : "Blank: anything goes"}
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
