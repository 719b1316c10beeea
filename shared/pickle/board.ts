import type { Seat } from "../game.ts";
import { at, range } from "../list.ts";
import { CARDS_FOR_A_ROUND } from "./numbers.ts";
import type { Open, Round, State } from "./state.ts";
import { type Placed, withCard } from "./wording.ts";

/** What lies face up. `turn` is null when nobody can move next. */
export type Board = { rows: Placed[][]; round: Round | null; turn: Seat | null };

export function seatAfter(state: State, seat: Seat): Seat {
  return (seat + 1) % state.players.length;
}

/** The board as players see it, which is as if the open card stands. */
export function boardOf(state: State): Board {
  const { open, rows, round, turn, winners } = state;
  if (!open) return { rows, round, turn: winners ? null : turn };
  const row = withCard(at(rows, open.row), open);
  return {
    rows: rows.with(open.row, row),
    round: round ? { ...round, leader: open.seat } : roundStartedBy(state, open, row),
    turn: round?.starter === open.seat ? null : seatAfter(state, open.seat),
  };
}

function roundStartedBy(state: State, open: Open, row: Placed[]): Round | null {
  if (row.length < CARDS_FOR_A_ROUND) return null;
  const largest = at(row, -1).by ?? open.seat;
  return {
    number: open.play,
    row: open.row,
    starter: open.seat,
    leader: state.options.rowWinner === "largest" ? largest : open.seat,
    thenPass: open.thenPass,
  };
}

/** The seats with a move still to come, in order: everyone, unless a Pickle Round is on. */
export function seatsToCome(state: State, { turn, round }: Board): Seat[] {
  if (turn === null) return [];
  const count = state.players.length;
  const order = range(count).map((step) => (turn + step) % count);
  return round ? order.slice(0, order.indexOf(round.starter) + 1) : order;
}

export function nouns(row: readonly Placed[]): string[] {
  return row.map((placed) => placed.card);
}

export function rowsWon(state: State): number[] {
  return state.players.map((_, seat) => state.wonRows.filter((row) => row.seat === seat).length);
}
