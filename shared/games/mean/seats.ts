import { canWin, type Seat, takesTurns } from "../../base/seats.ts";
import { seatsAfter } from "../turn-order.ts";
import type { State } from "./state.ts";

/** The other seats, in the order of play from the one whose turn it is. */
function others(state: State): Seat[] {
  return seatsAfter(state, state.turn).slice(0, -1);
}

/** Undefined when everyone else is away. */
export function nextPlayer(state: State): Seat | undefined {
  return others(state).find((seat) => takesTurns(state.roles[seat]));
}

/** Those whose hand an 8 can take, the next seat first. Being away is no shelter. */
export function partners(state: State): Seat[] {
  return others(state).filter((seat) => canWin(state.roles[seat]));
}
