import type { Placed } from "../../nouns/sentence.ts";
import type { GameView } from "../contract.ts";
import type { Pickle } from "./view.ts";

/** What a replay draws. */
export type Frame = {
  placed: Placed[][];
  won: number[];
  /** The row of the Pickle Round. */
  round: number | null;
  /** The card being judged. */
  open: string | null;
  pictures: Record<string, string[]>;
};

export function frame({ table: { placed, won, round, open, pictures } }: GameView<Pickle>): Frame {
  return { placed, won, round: round?.row ?? null, open: open?.card ?? null, pictures };
}
