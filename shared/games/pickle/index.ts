import { copyOf } from "../../base/json.ts";
import type { Seat } from "../../base/seats.ts";
import { jokeIn } from "../../nouns/joke.ts";
import { say } from "../../text/message.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import type { Clock, Context, Game, Outcome } from "../contract.ts";
import { turnClock } from "../turn-order.ts";
import { amusesBot, bot } from "./bot/index.ts";
import { badTryOut, deal, shortDeck } from "./dealer.ts";
import { concerns, describe, type Event, isNews } from "./events.ts";
import { frame } from "./frame.ts";
import { cancel, handBack, hold, takeReadyMove } from "./held.ts";
import { decide, judge, judgingClock } from "./judging.ts";
import { Move } from "./moves.ts";
import { PLAYERS } from "./numbers.ts";
import { Options } from "./options.ts";
import { ranking } from "./ranking.ts";
import { scene } from "./scene.ts";
import { reseat } from "./seating.ts";
import type { State, Update } from "./state.ts";
import { missTurn, takeTurn } from "./turns.ts";
import { judged, legalMoves, type Pickle, tableFor } from "./view.ts";
import { privateNote, waits } from "./waits.ts";

export const pickle: Game<Pickle> = {
  players: PLAYERS,
  options: Options,
  move: Move,
  setUp: (options, roles, context) =>
    shortDeck(options, roles) ?? badTryOut(options, roles) ?? playOn(deal(options, roles, context)),
  apply(state, seat, move, context) {
    if (state.winners) return refuse("game_over", say("refusals.gameOver"));
    const update = beginUpdate(state, context);
    return receive(update, seat, move) ?? playOn(update, seat);
  },
  clock,
  expire(state, context) {
    const update = beginUpdate(state, context);
    if (!state.open) missTurn(update);
    return playOn(update);
  },
  reseat(state, roles, context) {
    const update = beginUpdate(state, context);
    reseat(update, roles);
    return playOn(update);
  },
  waits,
  winners: (state) => state.winners,
  ranking,
  view(state, seat) {
    const legal = seat === null ? [] : legalMoves(state, seat);
    return { options: optionsToShow(state.options), table: tableFor(state, seat), legal };
  },
  log: {
    describe,
    isNews,
    concerns,
    takesReactions: ({ type }) => type === "play",
    frame,
  },
  mail: { scene, privateNote },
  bots: { move: bot, laughs: amusesBot },
  nouns: {
    jokeIn: (event) => (event.type === "play" ? jokeIn(event) : undefined),
    ownWords: (state) => state.options.words,
    judged,
    optionsToShow,
    optionsToRepeat: ({ options: { tryOut: _, ...options } }) => options,
  },
  challenges: {
    argument: ({ open }) =>
      open && open.phase !== "unchallenged" ? `${open.phase}:${open.play}` : null,
    hasJury: (state) => state.options.jury,
  },
};

function optionsToShow({ words: _, ...options }: Options): Options {
  return options;
}

function beginUpdate(state: State, context: Context): Update {
  // The options never change, and may hold thousands of words.
  const copy = copyOf({ ...state, options: null });
  return { state: { ...copy, options: state.options }, events: [], context };
}

function receive(update: Update, seat: Seat, move: Move): Refusal | null {
  switch (move.type) {
    case "play":
    case "exchange":
    case "pass":
      return hold(update, seat, move);
    case "cancel":
      return cancel(update, seat);
    default:
      return judge(update, seat, move);
  }
}

/** Settles cards and plays held moves until the game has to wait for someone. */
function playOn(update: Update, mover?: Seat): Outcome<State, Event> {
  do handBack(update.state);
  while (advance(update, mover));
  return { state: update.state, events: update.events };
}

function advance(update: Update, mover?: Seat): boolean {
  const { state } = update;
  if (state.winners) return false;
  if (state.open) return decide(update, state.open);
  const move = takeReadyMove(state);
  if (move) takeTurn(update, move, state.turn !== mover);
  return move !== null;
}

function clock(state: State, context: Context): Clock | null {
  return state.open ? judgingClock(state, state.open, context) : turnClock(state, context);
}
