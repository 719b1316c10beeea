import type { VNode } from "preact";
import { some } from "../../../shared/games/mean/card-names.ts";
import { countOf } from "../../../shared/games/mean/cards.ts";
import { needsYou } from "../../game-page/screen.ts";
import { named } from "./card-words.ts";
import type { MoveDraft } from "./draft.ts";
import { Face } from "./face.tsx";
import type { MeanView } from "./types.ts";

/** Equal cards share a stack, so that the largest hand is thirteen buttons. */
export function Hand({ view, draft }: { view: MeanView; draft: MoveDraft }): VNode {
  const { hand, playable } = view.table;
  return (
    <ul class={needsYou(view) ? "stacks choosing" : "stacks"} aria-label="Your hand">
      {[...new Set(hand)].map((card) => {
        const count = countOf(hand, card);
        const canPlay = playable.some((way) => way.card === card);
        const isChosen = card === draft.card;
        return (
          <li key={card}>
            <button
              type="button"
              class="pick"
              aria-disabled={!canPlay}
              aria-pressed={isChosen}
              onClick={() => canPlay && draft.restart(isChosen ? {} : { card })}
            >
              <Face card={card} />
              {count > 1 && (
                <i key={count} aria-hidden="true">
                  ×{count}
                </i>
              )}
              <span class="unseen">{named(some(card, count))}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
