// Apart from the list of games, so that the page can name a game without loading its rules.
export const TITLES = {
  pickle: "In a Pickle",
  party: "Pickle Party",
  daily: "Daily Pickle",
  mean: "MEAN!",
};

export type GameName = keyof typeof TITLES;

/** A new game's id starts with its letter, so that its page can load before the view has come. */
export const ID_LETTERS: Record<GameName, string> = {
  pickle: "p",
  party: "y",
  daily: "d",
  mean: "m",
};

/** The game that an id is likely to be of. Older ids start with any letter. */
export function gameHintedBy(id: string): GameName | undefined {
  return (Object.keys(ID_LETTERS) as GameName[]).find((game) => id.startsWith(ID_LETTERS[game]));
}
