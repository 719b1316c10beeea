import { copyOf } from "../../base/json.ts";
import { at } from "../../base/lists.ts";
import type { Role, Seat } from "../../base/seats.ts";
import { jokeIn } from "../../nouns/joke.ts";
import { asOwnWord } from "../../nouns/lexicon.ts";
import { say } from "../../text/message.ts";
import type { Context, Game, Outcome } from "../contract.ts";
import { concerns } from "../entries/entries.ts";
import { cast } from "../entries/votes.ts";
import { placesBy } from "../ranking.ts";
import { isRegular, latecomers } from "./company.ts";
import { closeDay, openDay, startClock } from "./days.ts";
import { dealToNewcomers, newPlayer } from "./dealer.ts";
import { describe, type Event, isNews } from "./events.ts";
import { Move } from "./moves.ts";
import { PLAYERS } from "./numbers.ts";
import { Options } from "./options.ts";
import { objection } from "./referee.ts";
import type { State, Update } from "./state.ts";
import { type Daily, optionsToShow, view } from "./view.ts";
import { scene, waits } from "./waits.ts";

export const daily: Game<Daily> = {
  players: PLAYERS,
  options: Options,
  move: Move,
  setUp,
  apply: (state, seat, move) =>
    objection(state, seat, move) ?? { state: moved(state, seat, move), events: [] },
  clock: ({ since, until }) => ({ name: "day", from: since, at: until, turn: null, soft: true }),
  expire(state, context) {
    const update = begin(state, context);
    const sleeps = closeDay(update);
    return { state: update.state, events: update.events, sleeps };
  },
  reseat: (state, roles, context) =>
    change({ ...state, roles }, context, (update) => {
      const { players, step, days } = update.state;
      update.state.players = roles.map((_, seat) => players[seat] ?? newPlayer(step, days));
      dealToNewcomers(update);
    }),
  waits,
  winners: () => null,
  ranking: ({ roles, players }) => ({
    places: placesBy(
      { roles, winners: null },
      (seat) => [at(players, seat).score],
      (seat) => say("entries.points", { count: at(players, seat).score }),
    ),
    reason: null,
  }),
  view,
  log: { describe, isNews, concerns, takesReactions: ({ type }) => type === "entry" },
  mail: { scene },
  nouns: {
    jokeIn: (event) => (event.type === "entry" ? jokeIn(event) : undefined),
    ownWords: (state) => state.options.words,
    judged: () => null,
    optionsToShow,
    optionsToRepeat: (state) => state.options,
  },
  latecomers,
  endless: {
    resume: (state, context) => change(state, context, startClock).state,
    isRegular,
    isForAlbum: ({ type }) => type === "week",
  },
};

/** A move changes only its own player, so nothing else is copied. */
function moved(state: State, seat: Seat, move: Move): State {
  const player = { ...at(state.players, seat) };
  if (move.type === "vote") Object.assign(player, cast(player, move));
  else if (move.type === "guess")
    player.guesses = [...player.guesses, { n: move.n, card: move.card }];
  else if (move.type === "pass") player.choice = move;
  else {
    const { card, blank = "", ...words } = move;
    player.choice = {
      ...words,
      card: card ?? asOwnWord(blank),
      row: state.question.row,
      isBlank: !card,
    };
  }
  return { ...state, players: state.players.with(seat, player) };
}

function begin(state: State, context: Context): Update {
  // The options never change, and may hold thousands of words.
  const copy = copyOf({ ...state, options: null });
  return { state: { ...copy, options: state.options }, events: [], context };
}

function change(
  state: State,
  context: Context,
  alter: (update: Update) => void,
): Outcome<State, Event> {
  const update = begin(state, context);
  alter(update);
  return { state: update.state, events: update.events };
}

function setUp(options: Options, roles: Role[], context: Context): Outcome<State, Event> {
  const state: State = {
    options,
    roles,
    players: roles.map(() => newPlayer(null, 1)),
    step: 0,
    days: 1,
    since: 0,
    until: 0,
    emptyDays: 0,
    rows: [],
    question: { row: 0, end: "large" },
    asked: [],
    twists: [],
    entries: [],
    lastRows: [],
    results: null,
    best: null,
    team: { right: 0, guesses: 0, best: 0 },
    poster: null,
    streak: 0,
    misses: [],
  };
  return change(state, context, (update) => {
    startClock(update);
    openDay(update);
  });
}
