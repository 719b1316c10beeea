import { say } from "../../text/message.ts";
import { placesBy, type Ranking } from "../ranking.ts";
import { handOf, type State } from "./state.ts";

/** By the cards that each was left with. */
export function ranking(state: State): Ranking {
  const held = (seat: number): number => handOf(state, seat).length;
  const [winner] = state.winners ?? [];
  return {
    places: placesBy(
      state,
      (seat) => [-held(seat)],
      (seat) => say("mean.cardsLeft", { count: held(seat) }),
    ),
    reason: winner === undefined ? null : say("mean.reasonWon", { hasCards: held(winner) > 0 }),
  };
}
