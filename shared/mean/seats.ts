import { canWin, type Seat, takesTurns } from "../game.ts";
import { range } from "../list.ts";
import type { State } from "./state.ts";

/** The other seats, in the order of play from the one whose turn it is. */
function others({ roles, turn }: State): Seat[] {
  return range(roles.length - 1).map((ahead) => (turn + ahead + 1) % roles.length);
}

/** Undefined when everyone else is away. */
export function nextPlayer(state: State): Seat | undefined {
  return others(state).find((seat) => takesTurns(state.roles[seat]));
}

/** Those whose hand an 8 can take, the next seat first. Being away is no shelter. */
export function partners(state: State): Seat[] {
  return others(state).filter((seat) => canWin(state.roles[seat]));
}
