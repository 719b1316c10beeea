import type { VNode } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { End } from "../../../shared/nouns/sentence.ts";
import { nameOf } from "../../game-page/screen.ts";
import { Chain, Said } from "./cards.tsx";
import { endCard, type MoveDraft } from "./draft.ts";
import type { PickleView } from "./types.ts";

type Props = { view: PickleView; draft: MoveDraft };

function SpotButton({ view, draft, row, end }: Props & { row: number; end: End }): VNode | null {
  if (!view.legal.includes("play")) return null;
  const touches = endCard(at(view.table.placed, row), end).card;
  const isChosen = draft.spot?.row === row && draft.spot.end === end;
  const card = draft.card ?? "a card";
  const spot = isChosen ? undefined : { row, end, touches };
  return (
    <button
      type="button"
      class={`spot ${end}`}
      aria-label={end === "small" ? `Put ${card} in ${touches}` : `Put ${touches} in ${card}`}
      aria-pressed={isChosen}
      onClick={() => draft.change({ spot, swap: undefined, neighbourModifier: undefined })}
    >
      {(isChosen && draft.card) || "+"}
    </button>
  );
}

export function Rows({ view, draft }: Props): VNode {
  return (
    <>
      <p class="axis" aria-hidden="true">
        <span>← Fits inside</span>
        <span>Holds it →</span>
      </p>
      <ol class={draft.card ? "rows aiming" : "rows"} aria-label="Rows">
        {view.table.placed.map((cards, row) => {
          const nouns = [
            ...cards.map(({ card }) => card),
            draft.play?.row === row ? draft.play.card : "",
          ];
          const letters = nouns.join("").length + 5 * nouns.filter(Boolean).length;
          return (
            <li key={row} style={{ "--letters": letters }}>
              <SpotButton view={view} draft={draft} row={row} end="small" />
              <Chain cards={cards} fresh={view.table.open?.card} />
              <SpotButton view={view} draft={draft} row={row} end="large" />
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The row of a Pickle Round, each card inside the next. */
export function Nest({ view, draft }: Props): VNode | null {
  const { round, placed, open } = view.table;
  if (!round) return null;
  const row = at(placed, round.row);
  const cards = draft.play?.cards ?? row;
  const leading = [...row].reverse().find(({ by }) => by === round.leader);
  const nest = cards.reduce<VNode | null>((inner, { card, by }) => {
    const leads = card === leading?.card;
    const look = card === draft.card ? "ghost" : card === open?.card ? "new" : leads ? "leads" : "";
    return (
      <div class={`nest ${look}`}>
        <p>
          <b>{card}</b>
          <small>{by === null ? "dealt" : nameOf(view, by)}</small>
          {leads && <span>★</span>}
        </p>
        {inner}
      </div>
    );
  }, null);
  return (
    <div class="stack">
      <div aria-hidden="true" style={{ "--depth": cards.length }}>
        {nest}
      </div>
      <p class="small centre">
        <Said cards={row} />
      </p>
    </div>
  );
}
