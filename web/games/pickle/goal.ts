import text from "#text/page/pickle";
import { FIXED_ROUNDS } from "../../../shared/games/pickle/numbers.ts";
import type { PickleView } from "./types.ts";

export function goal({ options: { rowsToWin }, table }: PickleView): string {
  if (rowsToWin) return text.firstTo({ rows: rowsToWin });
  return text.roundOf({
    round: Math.min(table.wonRows.length + 1, FIXED_ROUNDS),
    rounds: FIXED_ROUNDS,
  });
}
