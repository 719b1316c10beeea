export type Seat = number;

/**
 * Who is in a seat. A game skips those who are `away` or `gone`, and leaves their cards with them
 * in case the seat is taken up again. Only the `gone` can't win. A `juror` has no hand. Nor has a
 * `spectator`, who belongs to the table but found no room in this game.
 */
export type Role = "player" | "bot" | "juror" | "spectator" | "away" | "gone";

export function isOnlooker(role: Role | undefined): boolean {
  return role === "juror" || role === "spectator";
}

export function takesTurns(role: Role | undefined): boolean {
  return role === "player" || role === "bot";
}

/** Still in the running: a game with only one such seat is over. */
export function canWin(role: Role | undefined): boolean {
  return takesTurns(role) || role === "away";
}
