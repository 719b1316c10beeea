import type { Options } from "../../../shared/games/pickle/options.ts";

type Variant = {
  option: keyof Options;
  value: boolean | number | string;
  name: string;
  means: string;
};

/** Every departure from the usual game, as the home page offers it and the rules list it. */
export const VARIANTS: Variant[] = [
  {
    option: "story",
    value: true,
    name: "One long story",
    means:
      "A card has to fit the whole row, and no word may switch its meaning. Best for two players.",
  },
  {
    option: "physical",
    value: true,
    name: "Real things only",
    means: "It has to fit physically. Ideas and feelings are left out of the deck.",
  },
  {
    option: "allowOn",
    value: true,
    name: "“On” counts too",
    means: "A Cat on a Sofa is as good as a Cat in one.",
  },
  {
    option: "handSize",
    value: 4,
    name: "Four-card hands",
    means: "One card fewer to choose from.",
  },
  {
    option: "oneSentence",
    value: true,
    name: "One sentence each",
    means: "Every card needs a one-sentence case, and a defence gets one sentence too.",
  },
  {
    option: "rowWinner",
    value: "last",
    name: "Last card takes the row",
    means: "A row goes to the last card that stayed, even if that went on the small end.",
  },
  {
    option: "everyoneJudges",
    value: true,
    name: "Everyone has a say",
    means: "A card waits for a thumbs up from every other player. Slower, and made for arguing.",
  },
  {
    option: "jury",
    value: true,
    name: "A jury",
    means:
      "Friends can ask, from the group link, to vote on challenges. With two players, it stops the challenger from being the only judge.",
  },
];
