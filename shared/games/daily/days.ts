// The turn of a day.

import { at } from "../../base/lists.ts";
import { shuffled } from "../../base/random.ts";
import { withCard } from "../../nouns/sentence.ts";
import { entryFor, eventFor, questionAbout, type Revealed } from "../entries/entries.ts";
import { counted, NO_VOTE } from "../entries/votes.ts";
import { endOfDay } from "./calendar.ts";
import { dealDay } from "./dealer.ts";
import { hasActed, hasJudged, isVotingDay, judgedRows } from "./duties.ts";
import { CARDS_TO_GUESS_AMONG, DAYS_A_WEEK, dayOfWeek, weekOf } from "./numbers.ts";
import type { DailyEntry, Player, State, Update } from "./state.ts";
import { TWISTS } from "./twists.ts";
import { closeWeek } from "./weeks.ts";

const MISSES_FORGIVEN = 2;
const EMPTY_DAYS_TO_SLEEP = 3;

export function startClock({ state, context }: Update): void {
  Object.assign(state, { since: context.now, until: endOfDay(state.options, context) });
}

export function openDay(update: Update): void {
  const { state, events } = update;
  state.step++;
  if (dayOfWeek(state.step) === 1)
    Object.assign(state, { lastRows: state.rows, rows: [], asked: [] });
  dealDay(update);
  const question = questionAbout(at(state.rows, state.question.row), state.question.end);
  events.push({ type: "day", step: state.step, question, twist: at(TWISTS, at(state.twists, -1)) });
}

/** Tells whether the table now sleeps. A day on which nobody acted is played again. */
export function closeDay(update: Update): boolean {
  const { state } = update;
  const actors = state.players.filter(hasActed);
  keepStreak(state, actors.length);
  startClock(update);
  state.emptyDays = actors.length > 0 ? 0 : state.emptyDays + 1;
  if (state.emptyDays >= EMPTY_DAYS_TO_SLEEP) {
    state.emptyDays = 0;
    return true;
  }
  for (const player of actors) noteDay(state, player);
  state.days++;
  if (actors.length === 0) return false;
  const entries = takePlays(update);
  judge(update);
  if (dayOfWeek(state.step) === 1 && state.step > 1) closeWeek(update);
  state.entries = entries;
  for (const player of state.players) Object.assign(player, NO_VOTE, { choice: null, guesses: [] });
  openDay(update);
  return false;
}

function keepStreak(state: State, actors: number): void {
  state.misses = state.misses.filter((day) => day > state.days - DAYS_A_WEEK);
  if (actors >= 2) state.streak++;
  else if (state.streak > 0) state.misses.push(state.days);
  if (state.misses.length > MISSES_FORGIVEN) Object.assign(state, { streak: 0, misses: [] });
}

function noteDay({ days, step }: State, player: Player): void {
  const judged = hasJudged(player) ? [weekOf(step - 1)] : [];
  const played = player.choice ? [weekOf(step)] : [];
  player.weeks = [...new Set([...player.weeks, ...judged, ...played])]
    .sort((a, b) => a - b)
    .slice(-2);
  player.lastDay = days;
  player.daysActed++;
}

/** Tomorrow's entries, each with the cards of its hand that it may have to be guessed among. */
function takePlays({ state, context: { random } }: Update): DailyEntry[] {
  const plays = state.players.flatMap((player, seat) => {
    const { choice, hand } = player;
    if (choice?.type !== "play") return [];
    const entry = entryFor(state.rows, choice, seat, state.question.end);
    if (choice.isBlank) {
      player.blankWeek = weekOf(state.step);
      return { ...entry, among: [] };
    }
    const others = shuffled(
      hand.filter((card) => card !== choice.card),
      random,
    );
    return {
      ...entry,
      among: shuffled([choice.card, ...others.slice(0, CARDS_TO_GUESS_AMONG - 1)], random),
    };
  });
  return shuffled(plays, random).map((play, index) => ({ ...play, n: index + 1 }));
}

function byMerit(a: Revealed, b: Revealed): number {
  return b.picks - a.picks || b.laughs.length - a.laughs.length;
}

/** Counts yesterday's votes or guesses. A right guess is as good as a pick. */
function judge({ state, events }: Update): void {
  const { entries, players, step } = state;
  if (entries.length === 0) return;
  const rows = judgedRows(state);
  const wasGuessed = !isVotingDay(state);
  const rightGuesses = ({ guesses }: Player): number[] =>
    guesses.filter(({ n, card }) => at(entries, n - 1).card === card).map(({ n }) => n);
  const voters = wasGuessed
    ? players.map((one) => ({ ...one, picks: rightGuesses(one) }))
    : players;
  const revealed = entries
    .map((entry) => counted(rows, voters, entry))
    .sort((a, b) => byMerit(a, b) || a.n - b.n);
  for (const [seat, player] of players.entries()) {
    const forJudging = wasGuessed ? rightGuesses(player).length : player.picks ? 1 : 0;
    player.gained = (revealed.find((entry) => entry.seat === seat)?.picks ?? 0) + forJudging;
    player.score += player.gained;
    state.team.guesses += player.guesses.length;
    state.team.right += rightGuesses(player).length;
  }
  const winner = at(revealed, 0);
  winner.joins = winner.picks + winner.laughs.length > 0;
  if (winner.joins) {
    const joined = withCard(at(rows, winner.row), at(entries, winner.n - 1));
    // A row names no seat, since seats change hands.
    rows[winner.row] = joined.map((placed) => ({ ...placed, by: null }));
    const { best } = state;
    // Between equals, a card with a claim is more of a joke.
    if (!best || (byMerit(winner, best) || +!winner.claim - +!best.claim) < 0) state.best = winner;
  }
  const guesses = players.flatMap((one, seat) => one.guesses.map((guess) => ({ seat, ...guess })));
  state.results = { step, entries: revealed.toReversed(), guesses: wasGuessed ? guesses : null };
  for (const entry of state.results.entries)
    events.push({ ...eventFor(step, entry), ...(wasGuessed && { wasGuessed }) });
}
