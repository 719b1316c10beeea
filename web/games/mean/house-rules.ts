/** Each is one value of one option. */
export const HOUSE_RULES = [
  {
    option: "decks",
    value: 1,
    name: "One deck only",
    means: "A shorter, rougher game for five players or more.",
  },
  {
    option: "meanToClear",
    value: 6,
    name: "Extra mean",
    means: "It takes six MEAN! cards to clear the Play Area, so punishments grow larger.",
  },
  {
    option: "stuck",
    value: "pile",
    name: "Soft landing",
    means: "If you can’t play, you take one Punishment Pile instead of the Play Area.",
  },
];
