import text from "#text/page/home";
import type { GameName } from "../../shared/games/titles.ts";

/** What the home page shows of each game: a picture, who it is for, and how long it takes. */
export const COVERS: Record<GameName, { outer: string; inner: string; forWhom: string }> = {
  pickle: { outer: "🥒", inner: "🥪", forWhom: text.pickleIsFor() },
  party: { outer: "🎉", inner: "🥒", forWhom: text.partyIsFor() },
  daily: { outer: "☀️", inner: "🥒", forWhom: text.dailyIsFor() },
  mean: { outer: "😈", inner: "🃏", forWhom: text.meanIsFor() },
};
