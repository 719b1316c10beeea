import * as v from "valibot";
import { DAY, PACES } from "../../../shared/base/time.ts";
import { mean } from "../../../shared/games/mean/index.ts";
import { seeded } from "../../support/random.ts";
import { visits } from "../habits.ts";

/** One game on the real engine, with a bot's choices. Nobody has asked to be moved for. */
export function daysToFinishMean({ players, handSize, seed }) {
  const random = seeded(seed);
  const context = { now: 0, lag: 0, pace: PACES.daily, random };
  const options = v.parse(mean.options, { handSize });
  let { state } = mean.setUp(options, Array(players).fill("player"), context);
  for (const { seat, time } of visits(players, random)) {
    context.now = time;
    while (!state.winners && state.turn === seat) {
      const move = mean.bots.move(mean.view(state, seat), seat, random);
      ({ state } = mean.apply(state, seat, move, context));
    }
    if (state.winners) return time / DAY;
  }
}
