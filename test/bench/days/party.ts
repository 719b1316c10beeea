import * as v from "valibot";
import { DAY, PACES } from "../../../shared/base/time.ts";
import { party } from "../../../shared/games/party/index.ts";
import { seeded } from "../../support/random.ts";
import { partyPlayers, visits } from "../habits.ts";

/** One party on the real engine, with the table's part in absence: a move brings a player back. */
export function daysToFinishAParty({ players, seed, habits }) {
  const random = seeded(seed);
  const moveFor = partyPlayers(random);
  const context = { now: 0, lag: 0, pace: PACES.daily, random };
  let { state } = party.setUp(v.parse(party.options, {}), Array(players).fill("player"), context);
  let isAsleep = false;
  const setRole = (seat, role) =>
    ({ state } = party.reseat(state, state.roles.with(seat, role), context));

  for (const { seat, time } of visits(players, random, habits)) {
    while (!state.winners && !isAsleep && party.clock(state, context).at <= time) {
      context.now = party.clock(state, context).at;
      const expiry = party.expire(state, context);
      [state, isAsleep] = [expiry.state, !!expiry.sleeps];
      for (const absent of expiry.absent ?? []) setRole(absent, "away");
    }
    if (!state.winners) context.now = time;
    if (isAsleep) [state, isAsleep] = [{ ...state, since: time }, false];
    for (
      let move = moveFor(party.view(state, seat));
      move;
      move = moveFor(party.view(state, seat))
    ) {
      if (state.roles[seat] === "away") setRole(seat, "player");
      ({ state } = party.apply(state, seat, move, context));
    }
    if (state.winners) return context.now / DAY;
  }
}
