import { sameItems } from "../../../shared/base/lists.ts";
import type { WonRow } from "../../../shared/games/pickle/state.ts";
import type { PickleEvent, PickleView } from "./types.ts";

export function wonRowOf({ table }: PickleView, event?: PickleEvent): WonRow | undefined {
  if (event?.type !== "rowWon") return undefined;
  return table.wonRows.findLast(({ cards }) =>
    sameItems(
      cards.map(({ card }) => card),
      event.cards,
    ),
  );
}
