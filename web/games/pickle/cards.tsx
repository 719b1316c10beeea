import { Fragment, type VNode } from "preact";
import { grammar } from "#grammar";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";

import "./chain.css";

type Props = { cards: Placed[]; fresh?: string };

/** Cards that grow from left to right. A screen reader gets one sentence instead. */
export function Chain({ cards, fresh }: Props): VNode {
  return (
    <span class="chain" role="img" aria-label={capital(grammar.phrase(cards))}>
      {cards.map(({ card, preposition }, index) => (
        <Fragment key={card}>
          <span
            class={card === fresh ? "card new" : "card"}
            dir="auto"
            style={{ "--size": Math.min(index, 4) }}
          >
            {card}
          </span>
          {index < cards.length - 1 && <i>{preposition}</i>}
        </Fragment>
      ))}
    </span>
  );
}

/** A sentence with its nouns in bold. */
export function Said({ cards }: Props): VNode {
  return (
    <>
      {cards.map(({ card, modifier, preposition }, index) => (
        <Fragment key={card}>
          {index ? modifier : capital(modifier)} <b dir="auto">{card}</b>
          {index < cards.length - 1 && ` ${preposition} `}
        </Fragment>
      ))}
    </>
  );
}
