import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { say } from "../../text/message.ts";
import { placesBy, type Ranking } from "../ranking.ts";
import { rivalsIn } from "../turn-order.ts";
import { stepsIn } from "./duties.ts";
import { PLAYERS } from "./numbers.ts";
import type { State } from "./state.ts";

/** They break a tie. There are none until that vote has been held. */
export function pickleRoundPoints(state: State, seat: Seat): number {
  return state.results?.step === stepsIn(state) ? at(state.players, seat).gained : 0;
}

export function ranking(state: State): Ranking {
  const { winners } = state;
  const points = (seat: Seat): number => at(state.players, seat).score;
  const places = placesBy(
    state,
    (seat) => [points(seat), pickleRoundPoints(state, seat)],
    (seat) => say("entries.points", { count: points(seat) }),
  );
  if (!winners) return { places, reason: null };
  const rivals = rivalsIn(state);
  const level = rivals.filter((seat) => points(seat) === points(winners[0] ?? 0));
  const tie = level.length > winners.length ? "tieBreak" : winners.length > 1 ? "shared" : "points";
  const how = rivals.length < PLAYERS.min ? "tooFew" : tie;
  return { places, reason: say("party.reasonWon", { how }) };
}
