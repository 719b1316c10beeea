import type { VNode } from "preact";
import { Hint } from "../../ui/hint.tsx";
import type { MeanView } from "./types.ts";

const HINTS = {
  take: "Tap the piles you want, or they come from the left. Only their top cards show.",
  play: "Tap a bright card. Four alike clear the Play Area, and you go again. Empty your hand to win.",
};

export function Hints({ view }: { view: MeanView }): VNode | null {
  const move = (["take", "play"] as const).find((type) => view.legal.includes(type));
  if (!move) return null;
  return (
    <Hint key={move} name={`mean-${move}`}>
      {HINTS[move]}
    </Hint>
  );
}
