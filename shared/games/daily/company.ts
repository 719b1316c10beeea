// Who may walk in, and who has a say.

import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import type { Latecomers } from "../contract.ts";
import { newPlayer } from "./dealer.ts";
import { daysActed, daysGoneBy, hasActed } from "./duties.ts";
import { DAYS_A_WEEK, PLAYERS } from "./numbers.ts";
import { type State, seatsOf } from "./state.ts";
import type { Daily } from "./view.ts";

const DAYS_TO_HAVE_A_SAY = 2;

/** The first day stands in for a lobby. */
function wasDealtIn({ players }: State, seat: Seat): boolean {
  return (at(players, seat).joinedIn ?? 1) === 1;
}

/** What it did would pass for the next person's. */
function isOnShow(state: State, seat: Seat): boolean {
  const { entries, results, best, poster, players } = state;
  const shown = [entries, results?.entries, results?.guesses, best, poster?.scores].flat();
  const hasLaughed = results?.entries.some(({ laughs }) => laughs.includes(seat));
  return hasActed(at(players, seat)) || !!hasLaughed || shown.some((one) => one?.seat === seat);
}

export const latecomers: Latecomers<Daily> = {
  nextSeat(state) {
    const { roles } = state;
    const left = seatsOf(state).find((seat) => roles[seat] === "gone" && !isOnShow(state, seat));
    return left ?? (roles.length < PLAYERS.max ? roles.length : null);
  },
  clearSeat(state, seat) {
    const players = [...state.players];
    players[seat] = newPlayer(state.step, state.days);
    return { ...state, players };
  },
  wasDealtIn,
  isEstablished: (state, seat) =>
    wasDealtIn(state, seat) || daysActed(state, seat) >= DAYS_TO_HAVE_A_SAY,
  isNewcomer: () => false,
};

export function isRegular(state: State, seat: Seat): boolean {
  return daysActed(state, seat) >= DAYS_TO_HAVE_A_SAY && daysGoneBy(state, seat) < DAYS_A_WEEK;
}
