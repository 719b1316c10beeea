import { at } from "../../base/lists.ts";
import { shuffled } from "../../base/random.ts";
import { sentenceOf, withCard } from "../../nouns/sentence.ts";
import { type Entry, entryFor, eventFor } from "../entries/entries.ts";
import { counted, NO_VOTE } from "../entries/votes.ts";
import { rivalsIn } from "../turn-order.ts";
import { dealRows, refill } from "./dealer.ts";
import { endOf, hasActed, hasWorkLeft, isStepDone, stepsIn } from "./duties.ts";
import { FIRST_ROWS, MORE_ROWS } from "./numbers.ts";
import { pickleRoundPoints } from "./ranking.ts";
import type { State, Update } from "./state.ts";

const ENOUGH_PEOPLE = 3;

export function openStep(update: Update): void {
  const { state, events, context } = update;
  state.step++;
  state.since = context.now;
  state.botsVote = state.roles.filter((role) => role === "player").length < ENOUGH_PEOPLE;
  const { step } = state;
  const end = endOf(state);
  const rows = end === "small" ? dealRows(update, step === 1 ? FIRST_ROWS : MORE_ROWS) : [];
  if (step === 1) events.push({ type: "deal", rows });
  events.push({ type: "step", step, steps: stepsIn(state), end, entries: state.entries.length });
}

/** Closes steps for as long as there is nobody to wait for. */
export function playOn(update: Update): void {
  while (isStepDone(update.state)) closeStep(update);
}

export function closeStep(update: Update): void {
  const { state } = update;
  for (const [seat, player] of state.players.entries()) {
    if (hasActed(state, seat)) player.stepsActed++;
    player.idleSteps =
      !hasActed(state, seat) && hasWorkLeft(state, seat) ? player.idleSteps + 1 : 0;
  }
  const entries = takePlays(update);
  countVotes(update);
  state.entries = entries;
  for (const player of state.players) Object.assign(player, NO_VOTE, { choice: null });
  if (endOf(state) === null) {
    for (const cards of state.rows.filter((row) => row.length > 1)) {
      update.events.push({ type: "row", sentence: sentenceOf(cards) });
    }
    endGame(update, true);
    return;
  }
  for (const seat of state.players.keys()) refill(update, seat);
  openStep(update);
}

/** Takes played and swapped cards out of the hands, and returns the next step's entries. */
function takePlays({ state, context }: Update): Entry[] {
  const end = endOf(state) ?? "large";
  const plays = state.players.flatMap((player, seat): Omit<Entry, "n">[] => {
    const { choice } = player;
    if (!choice) return [];
    const { swap = [] } = choice;
    state.discards.push(...swap);
    const leaving = choice.type === "play" ? [choice.card, ...swap] : swap;
    player.hand = player.hand.filter((card) => !leaving.includes(card));
    if (choice.type === "pass") return [];
    return [entryFor(state.rows, choice, seat, end)];
  });
  return shuffled(plays, context.random).map((play, index) => ({ ...play, n: index + 1 }));
}

function countVotes({ state, events }: Update): void {
  const { entries, players, step } = state;
  // What the latest vote earned stands until there is another.
  if (entries.length === 0) return;
  const worth = endOf(state) === null ? 2 : 1;
  const revealed = entries
    .map((entry) => counted(state.rows, players, entry))
    .sort((a, b) => b.picks - a.picks || a.n - b.n)
    .map((entry, _, all) => ({
      ...entry,
      joins: entry.picks > 0 && all.find(({ row }) => row === entry.row) === entry,
    }));
  for (const [seat, player] of players.entries()) {
    const picks = revealed.find((entry) => entry.seat === seat)?.picks ?? 0;
    player.gained = worth * (picks + (player.picks ? 1 : 0));
    player.score += player.gained;
  }
  for (const { n, joins } of revealed) {
    const entry = at(entries, n - 1);
    if (joins) state.rows[entry.row] = withCard(at(state.rows, entry.row), entry);
    else state.discards.push(entry.card);
  }
  state.results = { step, entries: revealed.toReversed() };
  events.push(...state.results.entries.map((entry) => eventFor(step, entry)));
  const scores = players.map(({ score }) => score);
  events.push({ type: "scores", scores, leaders: bestOf(state, (seat) => at(scores, seat)) });
}

function bestOf(state: State, merit: (seat: number) => number, seats = rivalsIn(state)): number[] {
  const most = Math.max(...seats.map(merit));
  return seats.filter((seat) => merit(seat) === most);
}

/** A tie goes to the better Pickle Round, if the game got that far. */
export function endGame({ state, events }: Update, isComplete: boolean): void {
  const leaders = bestOf(state, (seat) => at(state.players, seat).score);
  state.winners = isComplete
    ? bestOf(state, (seat) => pickleRoundPoints(state, seat), leaders)
    : leaders;
  events.push({ type: "over", winners: state.winners, isComplete });
}
