import type { VNode } from "preact";
import { some } from "../../../shared/games/mean/card-names.ts";
import { counted } from "../../ui/english.ts";
import { named } from "./card-words.ts";
import type { MoveDraft } from "./draft.ts";
import { Face } from "./face.tsx";
import type { MeanView } from "./types.ts";

export function Piles({ view, draft }: { view: MeanView; draft: MoveDraft }): VNode {
  const { piles, toTake, drawDeck, graveyard } = view.table;
  const picked = draft.piles;

  function pick(pile: number): void {
    const others = picked.filter((other) => other !== pile);
    // One pick too many gives up the oldest.
    const next = picked.includes(pile) ? others : [...others, pile].slice(-toTake);
    draft.restart({ piles: next });
  }

  return (
    <section class="piles" aria-label="Punishment Piles">
      <div class="small">
        <h2>Punishment Piles</h2>
        <p>Draw Deck: {drawDeck}</p>
        <p>Graveyard: {graveyard}</p>
      </div>
      {piles.map(({ top, size }, pile) => (
        <button
          key={pile}
          type="button"
          class="pick"
          disabled={!toTake}
          aria-pressed={picked.includes(pile)}
          onClick={() => pick(pile)}
        >
          <Face card={top} />
          <i aria-hidden="true">{picked.includes(pile) ? "✓" : size}</i>
          <span class="unseen">
            Pile {pile + 1}: {counted(size, "card")}, {named(some(top))} on top
          </span>
        </button>
      ))}
      {piles.length === 0 && <p class="small">None left. New ones come when needed.</p>}
    </section>
  );
}
