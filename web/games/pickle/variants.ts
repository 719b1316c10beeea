import text from "#text/page/pickle-variants";
import type { Options } from "../../../shared/games/pickle/options.ts";
import type { Variant } from "../choices.tsx";

/** Every departure from the usual game, as a new game offers it and the rules list it. */
export const VARIANTS: (Variant & { option: keyof Options })[] = [
  { option: "story", value: true, name: text.story(), means: text.storyMeans() },
  { option: "physical", value: true, name: text.physical(), means: text.physicalMeans() },
  { option: "allowOn", value: true, name: text.allowOn(), means: text.allowOnMeans() },
  { option: "handSize", value: 4, name: text.handSize(), means: text.handSizeMeans() },
  { option: "oneSentence", value: true, name: text.oneSentence(), means: text.oneSentenceMeans() },
  { option: "rowWinner", value: "last", name: text.lastCard(), means: text.lastCardMeans() },
  { option: "everyoneJudges", value: true, name: text.everyone(), means: text.everyoneMeans() },
  { option: "jury", value: true, name: text.jury(), means: text.juryMeans() },
];
