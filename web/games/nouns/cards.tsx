import type { CSSProperties, VNode } from "preact";
import { grammar } from "#grammar";
import { colourOf } from "../../../shared/base/colours.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { Avatar } from "../../ui/avatar.tsx";
import "./cards.css";

/** What drawing a card needs to know of its game. */
export type Deck = { seats: { name: string }[]; table: { pictures: Record<string, string[]> } };

/** More boxes than this don't fit a phone, so the innermost cards share one. */
const MOST_BOXES = 6;

export function picturesIn({ table: { pictures } }: Deck, card: string): string[] {
  // A table's own word may be "constructor".
  return (Object.hasOwn(pictures, card) && pictures[card]) || [];
}

export function said(cards: Placed[]): string {
  return capital(grammar.phrase(cards));
}

/** How many letters a card must have room for on one line. */
export function widthOf(card: string): number {
  return Math.min(12, Math.max(4, ...card.split(" ").map(({ length }) => length)));
}

export function Face({ card, pictures }: { card: string; pictures: string[] }): VNode {
  return (
    <span class="noun" translate={false}>
      {pictures.length > 0 && (
        <i class={pictures.length > 1 ? "two" : ""} aria-hidden="true">
          {pictures.join("")}
        </i>
      )}
      <b dir="auto">{card}</b>
    </span>
  );
}

function edgeOf({ seats }: Deck, { by }: Placed): CSSProperties {
  return by === null ? {} : { "--edge-colour": colourOf(seats, by) };
}

type Props = { deck: Deck; cards: Placed[]; fresh?: string[] };

/** A row on the table: each card wraps the one on its left. A screen reader gets one sentence. */
export function Chain({ deck, cards, fresh = [] }: Props): VNode {
  const boxes = cards.reduce<VNode | null>((inner, placed) => {
    const isFresh = fresh.includes(placed.card);
    return (
      <span key={placed.card} class={isFresh ? "box fresh" : "box"} style={edgeOf(deck, placed)}>
        {inner}
        <Face card={placed.card} pictures={picturesIn(deck, placed.card)} />
        {isFresh && placed.by !== null && <Avatar seats={deck.seats} seat={placed.by} />}
      </span>
    );
  }, null);
  const letters = cards.reduce((sum, { card }) => sum + widthOf(card) + 1.5, 0);
  return (
    <span
      class="chain"
      role="img"
      aria-label={said(cards)}
      style={{ "--letters": letters, "--depth": cards.length }}
    >
      {boxes}
    </span>
  );
}

/** Boxes within boxes, the largest outermost. */
export function Nest({ deck, cards, fresh = [] }: Props): VNode {
  const shared = Math.max(1, cards.length - MOST_BOXES + 1);
  const layers = [cards.slice(0, shared), ...cards.slice(shared).map((placed) => [placed])];
  const boxes = layers.reduce<VNode | null>((inner, layer) => {
    const placed = at(layer, -1);
    return (
      <span
        key={placed.card}
        class={fresh.includes(placed.card) ? "box fresh" : "box"}
        style={edgeOf(deck, placed)}
      >
        <span class={layer.length > 1 ? "label several" : "label"}>
          {layer.map(({ card }) => (
            <Face key={card} card={card} pictures={picturesIn(deck, card)} />
          ))}
          {layer.length === 1 && placed.by !== null && (
            <Avatar seats={deck.seats} seat={placed.by} />
          )}
        </span>
        {inner}
      </span>
    );
  }, null);
  return (
    <span
      class={layers.length === 2 ? "nest pair" : "nest"}
      role="img"
      aria-label={said(cards)}
      style={{ "--depth": layers.length }}
    >
      {boxes}
    </span>
  );
}

/** A sentence with its nouns in bold. */
export function Sentence({
  cards,
  tag: Tag = "p",
}: {
  cards: Placed[];
  tag?: "p" | "span";
}): VNode {
  return (
    <Tag class="sentence" translate={false}>
      {cards.map(({ card, modifier, preposition }, index) => [
        `${index ? modifier : capital(modifier)} `,
        <b key={index} dir="auto">
          {card}
        </b>,
        index < cards.length - 1 && ` ${preposition} `,
      ])}
    </Tag>
  );
}
