import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import text from "#text/page/mean";
import { at, range } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import { whoIs } from "../../game-page/people.ts";
import type { Screen } from "../../game-page/screen.ts";
import { lazy } from "../../ui/lazy.tsx";
import { highlightOf } from "./done-to-you.tsx";
import { useDraft } from "./draft.ts";
import { PlayArea } from "./play-area.tsx";
import { PlayStep } from "./play-step.tsx";
import { TableStep } from "./table-step.tsx";
import type { MeanView, Props } from "./types.ts";
import "./mean.css";

const Result = lazy(() => import("../../game-page/result.tsx"));

function score({ table }: MeanView, seat: Seat): { count: number; label: string } {
  const count = at(table.handSizes, seat);
  return { count, label: text.cards({ count }) };
}

/** The winner, then everyone else by the cards that they were left with. */
function Ending({ view, children }: Props): VNode {
  const { handSizes } = view.table;
  const [winner = 0] = view.winners;
  const rank = (seat: Seat): number => (view.winners.includes(seat) ? -1 : at(handSizes, seat));
  const places = range(handSizes.length)
    .sort((a, b) => rank(a) - rank(b))
    .map((seat) => ({ seat, score: score(view, seat).label }));
  const hint = text.howWon({ ...whoIs(view, winner), hasCards: !!handSizes[winner] });
  return <Result view={view} hint={hint} places={places} foot={children} />;
}

function Steps(props: Props): VNode {
  const { view, setBusy } = props;
  const draft = useDraft(view.table);
  const card = view.legal.includes("play") ? draft.card : undefined;
  useLayoutEffect(() => setBusy(card !== undefined), [card]);
  if (view.status === "over") return <Ending {...props} />;
  return card ? (
    <PlayStep {...props} draft={draft} card={card} />
  ) : (
    <TableStep {...props} draft={draft} />
  );
}

export default {
  goal: text.goal,
  clocks: { turn: text.turnClock },
  score,
  highlightOf,
  recap: (moved) => <PlayArea view={moved} />,
  Steps,
} satisfies Screen<Mean>;
