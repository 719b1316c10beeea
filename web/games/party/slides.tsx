// A vote's results as a show, which is the same on phones and on the big screen.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/party-reveal";
import { SECOND } from "../../../shared/base/time.ts";
import { favouritesIn } from "../../../shared/games/party/favourites.ts";
import type { Slide } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { picturesIn, Sentence } from "../nouns/cards.tsx";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { JokeLine, listOf } from "../nouns/joke-line.tsx";
import type { PartyView, Revealed } from "./types.ts";
import "../nouns/spotlight.css";
import "./slides.css";

/** The joke is read before its player is named. */
const BEAT_MS = 2200;
const SLIDE_MS = 6 * SECOND;
const MS_FOR_EACH_MORE = 2 * SECOND;
const LONGEST_SLIDE_MS = 14 * SECOND;
const READ_OUT_MS = 12 * SECOND;
/** A larger tie of runners-up is left out, so that a finale stays under a minute. */
const MOST_RUNNERS_UP_TIED = 3;
const RUNNERS_UP = { usually: 2, inFinale: 3 };

export type PartySlide = Slide & { entries: Revealed[]; isTop?: boolean };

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

type Props = Trimmings & { view: PartyView; entries: Revealed[] };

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
function Stage(props: Props & { look: string; ms: number }): VNode {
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

function readOut(view: PartyView, { paged = (list) => list }: Trimmings): PartySlide[] {
  const rows = view.table.placed.filter((row) => row.length > 1);
  const list = (
    <ul class="read-out">
      {rows.map((cards, row) => (
        <li key={row}>
          <i aria-hidden="true">{cards.map(({ card }) => picturesIn(view, card)[0]).join("")}</i>
          <Sentence cards={cards} />
        </li>
      ))}
    </ul>
  );
  const picture = <div class="felt tie round">{paged(list, READ_OUT_MS, 1)}</div>;
  return rows.length > 0 ? [{ title: text.readOut(), picture, entries: [], ms: READ_OUT_MS }] : [];
}

/** From the fewest picks to the most, with those that tie together. The finale ends with the rows. */
export function slidesOf(view: PartyView, trimmings: Trimmings): PartySlide[] {
  const { results, steps } = view.table;
  if (!results) return [];
  const isFinale = results.step === steps;
  const favourites = favouritesIn(results.entries);
  const ties = [...new Set(results.entries.map(({ picks }) => picks))].map((picks) =>
    results.entries.filter((entry) => entry.picks === picks),
  );
  const shown = ties
    .slice(-1 - (isFinale ? RUNNERS_UP.inFinale : RUNNERS_UP.usually))
    .filter((tie) => tie.length <= MOST_RUNNERS_UP_TIED || tie === ties.at(-1));
  const slides = shown.map((entries): PartySlide => {
    const [picks = 0] = entries.map((entry) => entry.picks);
    const isLast = entries === ties.at(-1);
    const ms = Math.min(LONGEST_SLIDE_MS, SLIDE_MS + (entries.length - 1) * MS_FOR_EACH_MORE);
    const isFavourite = isLast && favourites.length > 0;
    const look = isFavourite ? "spotlight" : isFinale ? "round" : "";
    const title = isFavourite
      ? text.favourite({ count: entries.length })
      : text.withPicks({ count: picks });
    const picture = (
      <Stage key={`${results.step} ${picks}`} {...trimmings} {...{ view, entries, look, ms }} />
    );
    return { title, picture, entries, ms, isTop: isLast };
  });
  return [...slides, ...(isFinale ? readOut(view, trimmings) : [])];
}
