import type { VNode } from "preact";
import { range } from "../../shared/base/lists.ts";
import "./confetti.css";

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {range(28).map((piece) => (
        <i key={piece} style={{ "--n": piece, left: `${(piece * 37) % 100}%` }} />
      ))}
    </div>
  );
}
