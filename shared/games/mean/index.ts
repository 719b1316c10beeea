import { copyOf } from "../../base/json.ts";
import { at } from "../../base/lists.ts";
import { type Seat, takesTurns } from "../../base/seats.ts";
import { say } from "../../text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../text/refusal.ts";
import type { Context, Game, Outcome } from "../contract.ts";
import { turnClock } from "../turn-order.ts";
import { bot } from "./bot.ts";
import { PLAYERS } from "./cards.ts";
import { deal } from "./dealer.ts";
import { concerns, describe, type Event, isNews } from "./events.ts";
import { frame } from "./frame.ts";
import { Move } from "./moves.ts";
import { Options } from "./options.ts";
import { ranking } from "./ranking.ts";
import { objection } from "./referee.ts";
import { scene } from "./scene.ts";
import type { State, Update } from "./state.ts";
import { takeTurn } from "./turns.ts";
import { makeForcedMoves, missTurn, reseat } from "./unattended.ts";
import { type Mean, view } from "./view.ts";
import { waits } from "./waits.ts";

export const mean: Game<Mean> = {
  players: PLAYERS,
  options: Options,
  move: Move,
  setUp(options, roles, context) {
    const state = deal(options, roles, context);
    return isRefusal(state) ? state : { state, events: [{ type: "deal" }] };
  },
  apply,
  clock: turnClock,
  expire: (state, context) => change(state, context, missTurn),
  reseat: (state, roles, context) => change(state, context, (update) => reseat(update, roles)),
  waits,
  winners: (state) => state.winners,
  ranking,
  view,
  log: { describe, isNews, concerns, takesReactions: ({ type }) => type === "play", frame },
  mail: { scene },
  bots: { move: bot },
};

function apply(
  state: State,
  seat: Seat,
  move: Move,
  context: Context,
): Outcome<State, Event> | Refusal {
  if (state.winners) return refuse("game_over", say("refusals.gameOver"));
  if (!takesTurns(state.roles[seat])) return refuse("not_now", say("mean.notPlaying"));
  if (move.type === "auto") {
    return change(state, context, (update) => {
      at(update.state.players, seat).auto = move.on;
    });
  }
  return objection(state, seat, move) ?? change(state, context, (update) => takeTurn(update, move));
}

/** Alters a copy of the state, then plays on until someone has to be asked. */
function change(
  state: State,
  context: Context,
  alter: (update: Update) => void,
): Outcome<State, Event> {
  const update: Update = { state: copyOf(state), events: [], context };
  alter(update);
  makeForcedMoves(update);
  return { state: update.state, events: update.events };
}
