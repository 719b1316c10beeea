import type { GameView } from "../contract.ts";
import type { Mean, Table } from "./view.ts";

/** What a replay draws. */
export type Frame = Pick<Table, "playArea" | "direction" | "owed" | "handSizes" | "piles" | "turn">;

export function frame({ table }: GameView<Mean>): Frame {
  const { playArea, direction, owed, handSizes, piles, turn } = table;
  return { playArea, direction, owed, handSizes, piles, turn };
}
