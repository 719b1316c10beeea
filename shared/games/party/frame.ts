import { picturesOf } from "../../nouns/pictures.ts";
import type { GameView } from "../contract.ts";
import type { Party, Table } from "./view.ts";

/** What a replay draws. */
export type Frame = Pick<Table, "placed" | "scores" | "pictures">;

export function frame({ table: { placed, scores, rows } }: GameView<Party>): Frame {
  return { placed, scores, pictures: picturesOf(rows.flat()) };
}
