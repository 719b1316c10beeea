// Apart from the list of games, so that the page can name a game without loading its rules.
export const TITLES = { pickle: "In a Pickle", mean: "MEAN!" };

export type GameName = keyof typeof TITLES;
