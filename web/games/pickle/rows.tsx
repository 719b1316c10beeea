import type { VNode } from "preact";
import { grammar } from "#grammar";
import text from "#text/page/pickle";
import { at, sameItems } from "../../../shared/base/lists.ts";
import { FIXED_ROUNDS } from "../../../shared/games/pickle/numbers.ts";
import type { WonRow } from "../../../shared/games/pickle/state.ts";
import type { End } from "../../../shared/nouns/sentence.ts";
import { phraseOf } from "../../../shared/text/wording.ts";
import { cardLabel, nounOf } from "../../client/nouns.ts";
import { Chain, Nest } from "../nouns/cards.tsx";
import { type Draft, spotAt } from "./draft.ts";
import type { PickleEvent, PickleView } from "./types.ts";

type Props = { view: PickleView; fresh: string[]; draft?: Draft };

type SpotProps = { view: PickleView; draft: Draft; row: number; end: End };

function SpotButton({ view, draft, row, end }: SpotProps): VNode {
  const spot = spotAt(view, row, end);
  const isChosen = draft.spot?.row === row && draft.spot.end === end;
  const card = draft.card ? cardLabel(draft.card) : text.aCard();
  const touches = cardLabel(spot.touches);
  const [small, large] = end === "small" ? [card, touches] : [touches, card];
  return (
    <button
      type="button"
      class={`spot ${end}-end`}
      aria-label={text.put({ small, large })}
      aria-pressed={isChosen}
      onClick={() =>
        draft.change({ spot: isChosen ? undefined : spot, neighbourModifier: undefined })
      }
    >
      +
    </button>
  );
}

/** The four rows, or the one of a Pickle Round. With a `draft`, each end can take a card. */
export function Rows({ view, fresh, draft }: Props): VNode {
  if (view.table.round) return <RoundRow view={view} row={view.table.round.row} />;
  return (
    <div class="felt table-felt">
      {/* A move that is held takes the room. */}
      {draft && !view.table.held && (
        <p class="axis" aria-hidden="true">
          <span>{text.inside()}</span>
          <span>{text.around()}</span>
        </p>
      )}
      <ol class={draft?.card ? "rows aiming" : "rows"} aria-label={text.rows()}>
        {view.table.placed.map((cards, row) => (
          <li key={row}>
            {draft && <SpotButton view={view} draft={draft} row={row} end="small" />}
            <Chain deck={view} cards={cards} fresh={fresh} />
            {draft && <SpotButton view={view} draft={draft} row={row} end="large" />}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The row that a Pickle Round is fought over. */
export function RoundRow({ view, row }: { view: PickleView; row: number }): VNode {
  const cards = at(view.table.placed, row);
  const largest = at(cards, -1);
  return (
    <div class="felt scene round">
      <h2>{text.whatHolds({ noun: phraseOf(grammar, nounOf, { nouns: [largest] }) })}</h2>
      <Nest deck={view} cards={cards} fresh={[largest.card]} />
    </div>
  );
}

/** The cards that have been played since an event. */
export function playedAfter({ news }: PickleView, n: number): string[] {
  return news.flatMap((event) => (event.type === "play" && event.n > n ? event.card : []));
}

export function wonRowOf({ table }: PickleView, event?: PickleEvent): WonRow | undefined {
  if (event?.type !== "rowWon") return undefined;
  const namesIn = ({ cards }: WonRow): string[] => cards.map(({ card }) => card);
  return table.wonRows.findLast((row) => sameItems(namesIn(row), event.cards));
}

export function goal({ options: { rowsToWin }, table }: PickleView): string {
  if (rowsToWin) return text.firstTo({ rows: rowsToWin });
  const round = Math.min(table.wonRows.length + 1, FIXED_ROUNDS);
  return text.roundOf({ round, rounds: FIXED_ROUNDS });
}

export function winningCard({ cards, seat }: WonRow): string {
  return cards.findLast(({ by }) => by === seat)?.card ?? "";
}

export function WonRowScene({ view, row }: { view: PickleView; row: WonRow }): VNode {
  return <Nest deck={view} cards={row.cards} fresh={[winningCard(row)]} />;
}
