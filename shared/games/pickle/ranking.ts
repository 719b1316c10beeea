import { at } from "../../base/lists.ts";
import { say } from "../../text/message.ts";
import { placesBy, type Ranking } from "../ranking.ts";
import { rivalsIn } from "../turn-order.ts";
import { rowsWon } from "./board.ts";
import { FIXED_ROUNDS } from "./numbers.ts";
import type { State } from "./state.ts";

export function ranking(state: State): Ranking {
  const { winners, options, wonRows } = state;
  const won = rowsWon(state);
  const places = placesBy(
    state,
    (seat) => [at(won, seat)],
    (seat) => say("pickle.rows", { count: at(won, seat) }),
  );
  if (!winners) return { places, reason: null };
  const rows = options.rowsToWin ?? FIXED_ROUNDS;
  const isFirst = options.rowsToWin !== null && at(won, winners[0] ?? 0) >= rows;
  const isFixed = options.rowsToWin === null && wonRows.length >= rows;
  const cutShort = rivalsIn(state).length < 2 ? "alone" : "cards";
  const how = isFirst ? "first" : isFixed ? "most" : cutShort;
  return { places, reason: say("pickle.reasonWon", { how, rows }) };
}
