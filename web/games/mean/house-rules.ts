import text from "#text/page/mean-variants";
import type { Variant } from "../choices.tsx";

export const HOUSE_RULES: Variant[] = [
  { option: "decks", value: 1, name: text.oneDeck(), means: text.oneDeckMeans() },
  { option: "meanToClear", value: 6, name: text.extraMean(), means: text.extraMeanMeans() },
  { option: "stuck", value: "pile", name: text.softLanding(), means: text.softLandingMeans() },
];
