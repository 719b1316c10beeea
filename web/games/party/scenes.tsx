import type { VNode } from "preact";
import text from "#text/page/party-later";
import type { Frame } from "../../../shared/games/party/frame.ts";
import type { Party } from "../../../shared/games/party/view.ts";
import { cardAtEnd } from "../../../shared/nouns/sentence.ts";
import { cardLabel } from "../../client/nouns.ts";
import type { Scenes, Shareable } from "../../game-page/contract.ts";
import { Tallies } from "../../game-page/replay/replay.tsx";
import { EntryList } from "../entries/entry.tsx";
import { paged } from "../entries/paged.tsx";
import { picturesIn } from "../nouns/cards.tsx";
import { jokeOn } from "../nouns/joke.tsx";
import { shareableJokes } from "../nouns/posters.ts";
import { Meanwhile } from "./meanwhile.tsx";
import { Ends, promptOf, RowList } from "./rows.tsx";
import { slidesOf } from "./slides.tsx";
import type { PartyView } from "./types.ts";
import "../nouns/big-screen.css";
import "./big-screen.css";

/** Enough to make the group want the rest. */
const ENTRIES_TOLD = 3;

/** Before there is any joke, there is the question. */
function shareableEnds(view: PartyView): Shareable {
  const { rows, end } = view.table;
  const question = text.question({ end: `${end}` });
  const cards = rows
    .map((row) => cardAtEnd(row, end))
    .map((card) => `${picturesIn(view, card).join("")} ${cardLabel(card)}`.trim());
  return {
    lines: [question, cards.join(" · ")],
    draw(poster) {
      poster.paragraph(question, { size: 66, weight: 800 });
      for (const card of cards) poster.bubble(card, 72);
    },
  };
}

function replay(view: PartyView, frame: Frame): VNode {
  return (
    <>
      <RowList deck={{ seats: view.seats, table: frame }} placed={frame.placed} />
      <Tallies view={view} counts={frame.scores} />
    </>
  );
}

export default {
  afterMove: (moved) => ({
    hint: text.recap({ choice: `${moved.table.choice?.type}` }),
    picture: <Meanwhile view={moved} />,
  }),
  // Everyone would send the same ones, so they give away neither a player nor a pick.
  toTell(moved) {
    const { entries } = moved.table;
    const jokes = entries.slice(0, ENTRIES_TOLD).map((entry) => ({ joke: jokeOn(moved, entry) }));
    const heading = text.whichFavourite({ more: entries.length - jokes.length });
    return jokes.length > 0 ? shareableJokes(moved, heading, jokes) : shareableEnds(moved);
  },
  replay,
  bigScreen(view) {
    const { entries, end, step } = view.table;
    const title = entries.length && end ? text.voteThenPlay() : promptOf(view);
    const picture = (
      <>
        {entries.length > 0 &&
          paged(<EntryList key={step} view={view} />, undefined, entries.length)}
        {end && (
          <div class={entries.length ? "felt strip" : "felt scene"}>
            <p>{text.question({ end })}</p>
            <Ends view={view} />
          </div>
        )}
      </>
    );
    return { title, picture };
  },
  slidesFor: (event, view) => (event.type === "scores" ? slidesOf(view, { paged }) : []),
} satisfies Scenes<Party>;
