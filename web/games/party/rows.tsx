import type { VNode } from "preact";
import text from "#text/page/party";
import { range } from "../../../shared/base/lists.ts";
import { cardAtEnd, type Placed } from "../../../shared/nouns/sentence.ts";
import { Chain, type Deck, Face, picturesIn } from "../nouns/cards.tsx";
import type { PartyView } from "./types.ts";

export function promptOf({ table: { end, step, steps } }: PartyView): string {
  return text.prompt({ goes: step === steps - 1 ? "round" : `${end}` });
}

// A few ends fill the felt, and many would push the hand off a small phone.
const FEW = 4;
const MANY = 7;

type Props = { view: PartyView; chosen?: number; choose?(row: number): void };

/** The end of each row that is being played on. */
export function Ends({ view, chosen, choose }: Props): VNode {
  const { rows, end } = view.table;
  return (
    <ul
      class={`cluster ends ${rows.length <= FEW ? "few" : rows.length >= MANY ? "many" : ""}`}
      aria-label={text.ends()}
    >
      {rows.map((cards, row) => {
        const card = cardAtEnd(cards, end);
        const face = <Face card={card} pictures={picturesIn(view, card)} />;
        return (
          <li key={row}>
            {choose ? (
              <button
                type="button"
                class="box"
                aria-pressed={row === chosen}
                onClick={() => choose(row)}
              >
                {face}
              </button>
            ) : (
              <span class="box">{face}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Progress({ view: { table } }: { view: PartyView }): VNode {
  return (
    <p class="progress" role="img" aria-label={text.stepOf(table)}>
      {range(table.steps).map((step) => (
        <span key={step} class={step < table.step ? "reached" : ""} />
      ))}
    </p>
  );
}

export function RowList({ deck, placed }: { deck: Deck; placed: Placed[][] }): VNode {
  return (
    <ol class="felt cluster party-rows" aria-label={text.ends()}>
      {placed.map((cards, row) => (
        <li key={row}>
          <Chain deck={deck} cards={cards} />
        </li>
      ))}
    </ol>
  );
}
