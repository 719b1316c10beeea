import { copyOf } from "../../base/json.ts";
import { at } from "../../base/lists.ts";
import { shuffled } from "../../base/random.ts";
import type { Role, Seat } from "../../base/seats.ts";
import { millis } from "../../base/time.ts";
import { addedWords, deckFor } from "../../nouns/deck.ts";
import { jokeIn } from "../../nouns/joke.ts";
import { say } from "../../text/message.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import type { Context, Expiry, Game, Outcome } from "../contract.ts";
import { concerns } from "../entries/entries.ts";
import { cast } from "../entries/votes.ts";
import { rivalsIn } from "../turn-order.ts";
import { bot } from "./bot.ts";
import { newPlayer, refill } from "./dealer.ts";
import { hasActed, people } from "./duties.ts";
import { describe, type Event, isNews } from "./events.ts";
import { frame } from "./frame.ts";
import { latecomers } from "./latecomers.ts";
import { Move } from "./moves.ts";
import { FEWEST_OWN_WORDS, FINALE_SECONDS, PLAYERS } from "./numbers.ts";
import { Options } from "./options.ts";
import { ranking } from "./ranking.ts";
import { objection } from "./referee.ts";
import type { State, Update } from "./state.ts";
import { closeStep, endGame, openStep, playOn } from "./steps.ts";
import { optionsToShow, type Party, view } from "./view.ts";
import { scene, waits } from "./waits.ts";

const IDLE_STEPS_TO_BE_AWAY = 2;
/** A step as short as this is being played by people who are all there. */
const RIGHT_NOW_SECONDS = 600;

export const party: Game<Party> = {
  players: PLAYERS,
  options: Options,
  move: Move,
  setUp,
  apply: (state, seat, move, context) =>
    objection(state, seat, move) ??
    change(state, context, (update) => {
      const player = at(update.state.players, seat);
      if (move.type === "vote") Object.assign(player, cast(player, move));
      else player.choice = move;
    }),
  clock: ({ winners, since }, { pace }) =>
    winners
      ? null
      : { name: "step", from: since, at: since + millis(pace.voteSeconds), turn: null },
  expire,
  reseat: (state, roles, context) => change(state, context, (update) => reseat(update, roles)),
  waits,
  winners: (state) => state.winners,
  ranking,
  finaleSeconds: FINALE_SECONDS,
  view,
  log: { describe, isNews, concerns, takesReactions: ({ type }) => type === "entry", frame },
  mail: { scene, isTooFast: (pace) => pace.voteSeconds <= RIGHT_NOW_SECONDS },
  bots: { move: bot },
  nouns: {
    jokeIn: (event) => (event.type === "entry" ? jokeIn(event) : undefined),
    ownWords: (state) => state.options.words,
    judged: (state) => ({ cards: state.entries.map(({ card }) => card), by: people(state) }),
    optionsToShow,
    optionsToRepeat: (state) => state.options,
  },
  latecomers,
};

/** Alters a copy of the state, then closes any step that is done. */
function change(
  state: State,
  context: Context,
  alter: (update: Update) => void,
): Outcome<State, Event> {
  // Most of a large party's state, and never altered in place.
  const { options, entries, results } = state;
  const copy = copyOf({ ...state, options: null, entries: null, results: null });
  const update: Update = { state: { ...copy, options, entries, results }, events: [], context };
  alter(update);
  playOn(update);
  return { state: update.state, events: update.events };
}

function setUp(options: Options, roles: Role[], context: Context): Outcome<State, Event> | Refusal {
  const count = addedWords(options).size;
  if (options.onlyOurWords && count < FEWEST_OWN_WORDS) {
    return refuse("malformed", say("party.tooFewWords", { needed: FEWEST_OWN_WORDS, count }));
  }
  const state: State = {
    options,
    roles,
    players: roles.map(() => newPlayer(null)),
    pile: shuffled(deckFor(options), context.random),
    discards: [],
    rows: [],
    step: 0,
    since: context.now,
    entries: [],
    botsVote: false,
    results: null,
    winners: null,
  };
  return change(state, context, (update) => {
    for (const seat of roles.keys()) refill(update, seat);
    openStep(update);
  });
}

function expire(state: State, context: Context): Expiry<State, Event> {
  if (!people(state).some((seat) => hasActed(state, seat))) {
    // The game's time stands still while it sleeps, so the step's clock starts afresh on waking.
    return { state: { ...state, since: context.now }, events: [], sleeps: true };
  }
  const closed = change(state, context, closeStep);
  const isAbsent = (seat: Seat): boolean =>
    at(closed.state.players, seat).idleSteps >= IDLE_STEPS_TO_BE_AWAY;
  return { ...closed, absent: people(state).filter(isAbsent) };
}

function reseat(update: Update, roles: Role[]): void {
  const { state } = update;
  const before = state.roles;
  state.roles = roles;
  state.players = roles.map((_, seat) => state.players[seat] ?? newPlayer(state.step));
  if (state.winners) return;
  for (const [seat, player] of state.players.entries()) {
    if (roles[seat] !== before[seat]) player.idleSteps = 0;
    refill(update, seat);
  }
  if (rivalsIn(state).length < PLAYERS.min) endGame(update, false);
}
