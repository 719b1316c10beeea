// The numbers of the rulebook, apart from the engine so that the page can quote them.
export const PLAYERS = { min: 2, max: 6 };
export const ROWS = 4;
export const CARDS_FOR_A_ROUND = 4;
export const MOST_EXCHANGED = 3;
export const FIXED_ROUNDS = 5;

export function fullGameRows(players: number): number {
  if (players <= 2) return 5;
  return players <= 4 ? 4 : 3;
}

export function cardsToDeal(players: number, handSize: number): number {
  return players * handSize + ROWS;
}
