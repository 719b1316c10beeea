import type { CSSProperties, VNode } from "preact";
import { grammar, language } from "#grammar";
import type { View } from "../../../shared/api/answers.ts";
import { colourOf } from "../../../shared/base/colours.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { capital } from "../../../shared/text/formatters.ts";
import type { Inflected } from "../../../shared/text/grammar.ts";
import { faceOf, inflected, phraseOf } from "../../../shared/text/wording.ts";
import { nounOf } from "../../client/nouns.ts";
import { Avatar, type Faced } from "../../ui/avatar.tsx";
import "./cards.css";

/** What drawing a card needs to know of its game. */
export type Deck = {
  seats: (Faced & { name: string })[];
  table: { pictures: Record<string, string[]> };
};

/** More boxes than this don't fit a phone, so the innermost cards share one. */
const MOST_BOXES = 6;
const WIDE_LETTERS = /[mw]/gi;

export function picturesIn({ table: { pictures } }: Pick<Deck, "table">, card: string): string[] {
  if (language !== "en") return nounOf(card).pictures ?? [];
  // A table's own word may be "constructor".
  return (Object.hasOwn(pictures, card) && pictures[card]) || [];
}

export function said(cards: Placed[]): string {
  return capital(phraseOf(grammar, nounOf, { nouns: cards }));
}

/** A little word stays with the one before it, or "Boîte à goûter" would take three lines. */
export function printed(card: string): string {
  return faceOf(nounOf(card)).replace(/ (?=\S\S? )/g, "\u00a0");
}

/** How many letters a card must have room for on one line. */
export function widthOf(card: string): number {
  const lengths = printed(card)
    .split(/[ -]/)
    .map((word) => word.length + (word.match(WIDE_LETTERS)?.length ?? 0) * 0.6);
  return Math.min(16, Math.max(4, ...lengths));
}

export type AsPlayed = View["asPlayed"];

/** The word that a card's player saw, since their pun may be in it. */
function Original({ card, asPlayed = [] }: { card: string; asPlayed: AsPlayed }): VNode {
  const originals = asPlayed.filter((one) => one.card === card);
  return (
    <>
      {originals.map(({ language, word }) => (
        <small key={language} class="original" lang={language}>
          {` (${word})`}
        </small>
      ))}
    </>
  );
}

type FaceProps = { card: string; pictures: string[] };

export function Face({ card, pictures }: FaceProps): VNode {
  return (
    <span class="noun" translate={false} style={{ "--width": widthOf(card) }}>
      {pictures.length > 0 && (
        <i class={pictures.length > 1 ? "two" : ""} aria-hidden="true">
          {pictures.join("")}
        </i>
      )}
      <b dir="auto">{printed(card)}</b>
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
    <span class="nest" role="img" aria-label={said(cards)} style={{ "--depth": layers.length }}>
      {boxes}
    </span>
  );
}

/** A row's nouns, each with the words before it, as the start of a sentence. */
export function piecesOf(cards: Placed[]): Inflected[] {
  return inflected(grammar, nounOf, cards).map(({ before, word }, index) => {
    if (index > 0) return { before, word };
    const isOwn = nounOf(at(cards, 0).card).tags.includes("own");
    return { before: capital(before), word: before || isOwn ? word : capital(word) };
  });
}

type SentenceProps = { cards: Placed[]; tag?: "p" | "span"; asPlayed?: AsPlayed };

/** A sentence with its nouns in bold. */
export function Sentence({ cards, tag: Tag = "p", asPlayed }: SentenceProps): VNode {
  return (
    <Tag class="sentence" translate={false}>
      {piecesOf(cards).map(({ before, word }, index) => [
        index ? ` ${before}` : before,
        <b key={index} dir="auto">
          {word}
        </b>,
        <Original key={`${index} as played`} card={at(cards, index).card} asPlayed={asPlayed} />,
      ])}
    </Tag>
  );
}
