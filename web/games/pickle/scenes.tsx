import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import { at } from "../../../shared/base/lists.ts";
import { SECOND } from "../../../shared/base/time.ts";
import type { Frame } from "../../../shared/games/pickle/frame.ts";
import type { WonRow } from "../../../shared/games/pickle/state.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { judgedCards, withCard } from "../../../shared/nouns/sentence.ts";
import { Captions } from "../../game-page/captions.tsx";
import type { Scenes } from "../../game-page/contract.ts";
import { fewNamesOf } from "../../game-page/people/people.ts";
import { Tallies } from "../../game-page/replay/replay.tsx";
import { Fitted } from "../../ui/fitted.tsx";
import { Chain, Nest, Sentence } from "../nouns/cards.tsx";
import { placingOf } from "../nouns/draft.ts";
import { JokeScene, jokeOn, type ShownJoke } from "../nouns/joke.tsx";
import { Argument } from "./argument.tsx";
import { heldUntil } from "./held.tsx";
import { highlightOf } from "./highlights.tsx";
import { caseOf } from "./judged-card.tsx";
import { summaryOf } from "./move-summary.ts";
import { Outcome } from "./outcomes.tsx";
import { Rows, WonRowScene, wonRowOf } from "./rows.tsx";
import { shareableCase, shareableOutcome } from "./sharing.ts";
import type { PickleEvent, PickleView, TurnMove } from "./types.ts";
import "../nouns/big-screen.css";
import "./big-screen.css";

const OUTCOME_MS = 8 * SECOND;

function rowWonIn(view: PickleView, events: PickleEvent[]): WonRow | undefined {
  const event = events.findLast(({ type }) => type === "rowWon");
  return wonRowOf(view, event);
}

function jokeHeld(view: PickleView, move: TurnMove & { type: "play" }): ShownJoke {
  const row = at(view.table.placed, move.row);
  const cards = withCard(row, placingOf(view.table, row, move, { ...move, seat: view.you ?? 0 }));
  return jokeOn(view, { ...move, judged: judgedCards(cards, move.end, view.options.story) });
}

const afterMove: Scenes<Pickle>["afterMove"] = (moved) => {
  const { open, held } = moved.table;
  if (held?.type === "play") {
    const picture = <JokeScene joke={jokeHeld(moved, held)} />;
    return { hint: heldUntil(moved), picture };
  }
  const happened = moved.news.findLast(({ source, joke }) => source === "game" && !joke)?.text;
  const hint = held
    ? text.readyRecap({ move: summaryOf(held), until: heldUntil(moved) })
    : happened;
  if (!open) return { hint, picture: <Rows view={moved} fresh={[]} /> };
  const isArgued = open.phase !== "unchallenged";
  const aboutCard = open.seat === moved.you && !isArgued ? text.onTheTable() : undefined;
  return {
    hint: held ? hint : aboutCard,
    picture: <Argument view={moved} about={caseOf(moved, open)} />,
  };
};

function replay(view: PickleView, frame: Frame, events: PickleEvent[]): VNode {
  const { placed, round, open, won } = frame;
  const cards = { deck: { seats: view.seats, table: frame }, fresh: open ? [open] : [] };
  function felt(): VNode {
    const row = rowWonIn(view, events);
    if (row) {
      return (
        <div class="felt scene round">
          <WonRowScene view={view} row={row} />
          <Sentence cards={row.cards} />
        </div>
      );
    }
    if (round !== null) {
      return (
        <div class="felt scene round">
          <Nest {...cards} cards={at(placed, round)} />
        </div>
      );
    }
    return (
      <div class="felt table-felt">
        <ol class="rows">
          {placed.map((row, index) => (
            <li key={index}>{row.length > 0 && <Chain {...cards} cards={row} />}</li>
          ))}
        </ol>
      </div>
    );
  }
  return (
    <>
      {felt()}
      <Tallies view={view} counts={won} />
    </>
  );
}

export default {
  afterMove,
  toTell(moved) {
    const { open } = moved.table;
    if (open) return shareableCase(moved, caseOf(moved, open));
    return moved.news.map((event) => shareableOutcome(moved, event)).findLast(Boolean) ?? null;
  },
  replay,
  bigScreen(view) {
    const { open, round } = view.table;
    const title = text.bigScreenTitle({
      phase: open?.phase ?? (round ? "round" : "turn"),
      names: fewNamesOf(view, view.waitingOn),
    });
    const picture = open ? (
      <Argument
        key={open.play}
        view={view}
        about={caseOf(view, open)}
        paged={(list) => <Fitted>{list}</Fitted>}
      />
    ) : (
      <>
        <Rows view={view} fresh={[]} />
        <Captions view={view} most={2} />
      </>
    );
    return { title, picture };
  },
  slidesFor(event, view) {
    const highlight = event.type !== "round" && highlightOf(event, view);
    const paged = (list: VNode): VNode => <Fitted within={OUTCOME_MS}>{list}</Fitted>;
    const picture = <Outcome key={event.n} view={view} event={event} paged={paged} />;
    return highlight ? [{ ...highlight, picture, ms: OUTCOME_MS }] : [];
  },
} satisfies Scenes<Pickle>;
