// The parts of a vote's results as a show, which is the same on phones and on the big screen.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/reveal";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import type { Slide } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { type Deck, picturesIn, Sentence } from "../nouns/cards.tsx";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { JokeLine, listOf } from "../nouns/joke-line.tsx";
import type { EntriesView, Revealed } from "./types.ts";
import "../nouns/spotlight.css";
import "./slides.css";

/** The joke is read before its player is named. */
const BEAT_MS = 2200;

export type ResultSlide = Slide & { entries: Revealed[]; isTop?: boolean };

/** What a screen adds to a list: room on a television, and buttons on a phone. */
export type Trimmings = {
  paged?(list: VNode, ms: number, count: number): VNode;
  buttons?(entry: Revealed): ComponentChildren;
  laughsAt?(entry: Revealed): number;
};

export function useIsNamed(slide: string): boolean {
  const [named, setNamed] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setNamed, BEAT_MS, slide);
    return () => clearTimeout(timer);
  }, [slide]);
  return named === slide;
}

type Props = Trimmings & { view: EntriesView; entries: Revealed[] };

function Author({
  view,
  entry,
  laughsAt,
  isNamed,
}: Props & { entry: Revealed; isNamed: boolean }): VNode {
  const { seat, picks } = entry;
  const laughs = laughsAt?.(entry) ?? entry.laughs.length;
  return (
    <span class={isNamed ? "signed author" : "signed author masked"}>
      <Avatar seats={view.seats} seat={seat} />
      <b translate={false}>{text.itWas({ who: nameOf(view, seat) })}</b>
      {picks > 0 && (
        <b role="img" aria-label={text.picks({ count: picks })}>
          ★ {picks}
        </b>
      )}
      {laughs > 0 && (
        <b role="img" aria-label={text.laughs({ count: laughs })}>
          <i>😂</i> {laughs}
        </b>
      )}
    </span>
  );
}

export function RevealedList(props: Props & { isNamed: boolean }): VNode {
  const { view, entries, buttons, isNamed } = props;
  return (
    <ul class={`${listOf(entries.length)} revealed ${isNamed ? "" : "unnamed"}`}>
      {entries.map((entry) => (
        <JokeLine
          key={entry.n}
          joke={jokeOn(view, entry)}
          note={<Author {...props} entry={entry} />}
        >
          {buttons?.(entry)}
        </JokeLine>
      ))}
    </ul>
  );
}

/** One joke fills the felt, and a tie shares it. */
export function Stage(props: Props & { look: string; ms: number }): VNode {
  const { view, entries, look, ms, paged = (list) => list } = props;
  const isNamed = useIsNamed("");
  const [only] = entries.length === 1 ? entries : [];
  if (only) {
    return (
      <JokeScene joke={jokeOn(view, only)} look={`staged ${look}`}>
        <Author {...props} entry={only} isNamed={isNamed} />
      </JokeScene>
    );
  }
  return (
    <div class={`felt tie ${look}`}>
      {paged(<RevealedList {...props} isNamed={isNamed} />, ms, entries.length)}
    </div>
  );
}

/** Rows in pictures, each with its sentence. */
export function ReadOut({ deck, rows }: { deck: Pick<Deck, "table">; rows: Placed[][] }): VNode {
  return (
    <ul class="read-out">
      {rows.map((cards, row) => (
        <li key={row}>
          <i aria-hidden="true">{cards.map(({ card }) => picturesIn(deck, card)[0]).join("")}</i>
          <Sentence cards={cards} />
        </li>
      ))}
    </ul>
  );
}
