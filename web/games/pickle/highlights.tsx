import type { VNode } from "preact";
import text from "#text/page/pickle";
import { sameItems } from "../../../shared/base/lists.ts";
import type { WonRow } from "../../../shared/games/pickle/state.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { isolated } from "../../../shared/text/message.ts";
import { nameOf, whoIs } from "../../game-page/people.ts";
import type { Screen } from "../../game-page/screen.ts";
import { Speech } from "../../game-page/step.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Face, Nest, Sentence } from "./cards.tsx";
import { heldUntil, summaryOf } from "./held.tsx";
import { RoundRow, Rows } from "./rows.tsx";
import type { PickleEvent, PickleView } from "./types.ts";

type PickleScreen = Required<Screen<Pickle>>;

const MOST_LINES = 3;

function wonRowOf({ table }: PickleView, event?: PickleEvent): WonRow | undefined {
  if (event?.type !== "rowWon") return undefined;
  return table.wonRows.findLast(({ cards }) =>
    sameItems(
      cards.map(({ card }) => card),
      event.cards,
    ),
  );
}

function WonRowScene({ view, row }: { view: PickleView; row: WonRow }): VNode {
  const winning = row.cards.filter(({ by }) => by === row.seat).slice(-1);
  return <Nest deck={view} cards={row.cards} fresh={winning.map(({ card }) => card)} />;
}

export const highlightOf: PickleScreen["highlightOf"] = (event, view) => {
  const row = wonRowOf(view, event);
  if (row) {
    const picture = (
      <div key={event.n} class="felt scene round swept">
        <WonRowScene view={view} row={row} />
        <Sentence cards={row.cards} />
        <Confetti />
      </div>
    );
    return { title: text.tookRow(whoIs(view, row.seat)), picture };
  }
  if (event.type !== "stands" && event.type !== "falls") return null;
  const stays = event.type === "stands";
  const picture = (
    <div key={event.n} class={`felt scene verdict ${event.type}`}>
      <span class="box">
        <Face card={event.card} pictures={event.pictures ?? []} />
      </span>
      <b class="stamp" aria-hidden="true">
        {text.stamp({ stays })}
      </b>
      <p>{event.text}</p>
    </div>
  );
  return { title: text.verdict({ card: isolated(event.card), stays }), picture };
};

/** The cards that others have played, on the table, and the last things that were said or done. */
export const catchUp: PickleScreen["catchUp"] = (events, view) => {
  const { open, round } = view.table;
  const missed = events.filter((event) => {
    if (event.source !== "game") return false;
    if (event.type === "timeout") return true;
    const isTurn =
      event.type === "exchange" || (event.type === "play" && event.play !== open?.play);
    return isTurn && event.seat !== view.you;
  });
  if (missed.length === 0) return null;
  const fresh = missed.flatMap((event) => (event.type === "play" ? event.card : []));
  return (
    <>
      {round ? <RoundRow view={view} row={round.row} /> : <Rows view={view} fresh={fresh} />}
      <ol class="talk" aria-label={text.news()}>
        {missed.slice(-MOST_LINES).map(
          (event) =>
            "seat" in event && (
              <Speech
                key={event.n}
                view={view}
                seat={event.seat}
                label={
                  event.type === "play"
                    ? `${nameOf(view, event.seat)}: ${event.sentence}`
                    : event.text
                }
              >
                {event.type === "play" ? event.claim : ""}
              </Speech>
            ),
        )}
      </ol>
    </>
  );
};

function rowJustWon(moved: PickleView): WonRow | undefined {
  return wonRowOf(
    moved,
    moved.news.findLast(({ type }) => type === "rowWon"),
  );
}

export const recap: PickleScreen["recap"] = (moved) => {
  const row = rowJustWon(moved);
  if (row) return <WonRowScene view={moved} row={row} />;
  const { open, held } = moved.table;
  if (held)
    return (
      <p class="sentence">{text.readyRecap({ move: summaryOf(held), until: heldUntil(moved) })}</p>
    );
  return open && <Nest deck={moved} cards={open.judged} fresh={[open.card]} />;
};

export const pictureOf: PickleScreen["pictureOf"] = (moved) => {
  const row = rowJustWon(moved);
  return row
    ? import("./story/pictures.ts").then(({ rowPicture }) => rowPicture(moved, row))
    : null;
};
