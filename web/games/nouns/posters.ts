// Jokes and rows, as they go to a chat.

import text from "#text/page/laughs";
import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { cardLabel } from "../../client/nouns.ts";
import type { Shareable } from "../../game-page/contract.ts";
import { hasCompany, nameOf } from "../../game-page/people/people.ts";
import { COLOURS, LABEL_HEIGHT, MARGIN, type Poster, WIDTH } from "../../game-page/share/poster.ts";
import { type Deck, picturesIn, said } from "./cards.tsx";
import type { ShownJoke } from "./joke.tsx";
import { BOX, DISC, layoutOf, type Mark, PICTURE } from "./play-layout.ts";

const INSET = 28;

/** A row as boxes inside boxes. */
export function drawRow(
  poster: Poster,
  deck: Pick<Deck, "table">,
  cards: Placed[],
  best?: string,
): void {
  const height = cards.length * (LABEL_HEIGHT + INSET) - INSET;
  for (const [depth, { card, by }] of [...cards].reverse().entries()) {
    const x = MARGIN + depth * INSET * Math.min(1, 5 / cards.length);
    const y = poster.y + depth * LABEL_HEIGHT;
    const name = `${picturesIn(deck, card).join("")} ${cardLabel(card)}`.trim();
    poster.labelledCard(
      { x, y, width: WIDTH - 2 * x, height: height - depth * (LABEL_HEIGHT + INSET) },
      { name, note: by === null ? "" : nameOf(poster.view, by), seat: by, isBest: card === best },
    );
  }
  poster.y += height + 48;
}

export function drawPair(poster: Poster, joke: ShownJoke, scale: number): void {
  const { hasBox, outer, inner } = layoutOf(joke);
  const across = (x: number): number => WIDTH / 2 + (x - PICTURE.width / 2) * scale;
  const down = (y: number): number => poster.y + y * scale;
  const draw = ({ text, x, y, size, isWord }: Mark): void =>
    poster.line(text, across(x), down(y), {
      size: size * scale,
      colour: COLOURS.ink,
      isPicture: !isWord,
    });
  const [width, height] = [BOX.width * scale, BOX.height * scale];
  if (hasBox) poster.card({ x: across(BOX.x), y: down(BOX.y), width, height }, COLOURS.card);
  outer.forEach(draw);
  if (inner.length > 0) poster.disc(across(DISC.x), down(DISC.y), DISC.radius * scale);
  inner.forEach(draw);
  poster.y = down(PICTURE.height) + 24;
}

export function inWords({ cards, claim }: ShownJoke): string {
  return text.joke({ sentence: said(cards), claim, hasClaim: !!claim });
}

/** A joke whose player is secret has no `seat`. */
export function shareableJoke(
  view: View,
  joke: ShownJoke,
  seat?: Seat | null,
  scale = 5.5,
): Shareable {
  const isNamed = typeof seat === "number" && (hasCompany(view) || seat !== view.you);
  const who = isNamed ? `${view.seats[seat]?.face} ${nameOf(view, seat)}` : "";
  return {
    lines: [who ? text.byPlayer({ who, joke: inWords(joke) }) : inWords(joke)],
    draw(poster) {
      if (joke.cards.length > 2) drawRow(poster, { table: joke }, joke.cards, joke.card);
      else drawPair(poster, joke, scale);
      poster.paragraph(said(joke.cards), { size: 60 });
      if (joke.claim) poster.bubble(joke.claim, joke.claim.length > 140 ? 48 : 72);
      if (who) poster.paragraph(who, { size: 48, colour: COLOURS.gold });
    },
  };
}

/** Several under one heading, each a little smaller. */
export function shareableJokes(
  view: View,
  heading: string,
  jokes: { joke: ShownJoke; seat?: Seat }[],
): Shareable {
  const scale = jokes.length > 1 ? 3 : undefined;
  const all = jokes.map(({ joke, seat }) => shareableJoke(view, joke, seat, scale));
  return {
    lines: [heading, ...all.flatMap(({ lines }) => lines)],
    draw(poster) {
      poster.paragraph(heading, { size: 48, colour: COLOURS.gold });
      for (const { draw } of all) draw(poster);
    },
  };
}
