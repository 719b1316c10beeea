// A play, drawn the same way wherever it is shown.

import type { ComponentChildren, VNode } from "preact";
import type { Joke } from "../../../shared/nouns/joke.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import type { Worded } from "../../../shared/text/message.ts";
import { type AsPlayed, type Deck, Nest, Sentence } from "./cards.tsx";
import { BOX, DISC, layoutOf, type Mark, PICTURE } from "./play-layout.ts";
import { Said } from "./said.tsx";
import "./joke.css";

export type ShownJoke = Worded<Joke>;

/** A play of cards that a view has. */
export function jokeOn(
  { table: { pictures } }: Deck,
  { judged, card, claim = "" }: { judged: Placed[]; card: string; claim?: string },
): ShownJoke {
  return { cards: judged.map((placed) => ({ ...placed, by: null })), card, claim, pictures };
}

function drawn({ text, x, y, size, isWord }: Mark): VNode {
  return (
    <text key={`${x} ${y}`} x={x} y={y} dy="0.35em" font-size={size} class={isWord && "in-type"}>
      {text}
    </text>
  );
}

/** It fills the room that it is given. A whole row stays boxes within boxes. */
export function PlayPicture({ joke, isSmall }: { joke: ShownJoke; isSmall?: boolean }): VNode {
  if (joke.cards.length > 2 && !isSmall)
    return <Nest deck={{ seats: [], table: joke }} cards={joke.cards} fresh={[joke.card]} />;
  const pair = joke.cards[0]?.card === joke.card ? joke.cards.slice(0, 2) : joke.cards.slice(-2);
  const { hasBox, outer, inner } = layoutOf({ ...joke, cards: pair }, isSmall);
  return (
    <svg class="play-picture" viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`} aria-hidden="true">
      {hasBox && <rect {...BOX} rx={9} />}
      <g>{outer.map(drawn)}</g>
      {inner.length > 0 && (
        <g class="inner">
          <circle cx={DISC.x} cy={DISC.y} r={DISC.radius} />
          {inner.map(drawn)}
        </g>
      )}
    </svg>
  );
}

/** Longer claims are set smaller, so that they fit. */
const LENGTHS = { short: 40, medium: 140 };

type SceneProps = {
  joke: ShownJoke;
  look?: string;
  asPlayed?: AsPlayed;
  children?: ComponentChildren;
};

/** The felt, filled with one joke. */
export function JokeScene({ joke, look = "", asPlayed, children }: SceneProps): VNode {
  const { length } = joke.claim;
  const size = length <= LENGTHS.short ? "short" : length <= LENGTHS.medium ? "medium" : "long";
  return (
    <div class={`felt joke ${look}`}>
      <PlayPicture joke={joke} />
      <Sentence cards={joke.cards} asPlayed={asPlayed} />
      {joke.claim && (
        <p class="claim" data-size={size}>
          <Said text={joke.claim} />
        </p>
      )}
      {children}
    </div>
  );
}
