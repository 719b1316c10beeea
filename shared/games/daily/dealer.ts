// Each day's question, twist and hands.

import { at, range } from "../../base/lists.ts";
import { shuffled } from "../../base/random.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { addedWords, articleOf, deckFor } from "../../nouns/deck.ts";
import { LABELS, sureFit } from "../../nouns/fits.ts";
import { cardAtEnd, type End } from "../../nouns/sentence.ts";
import { NO_VOTE } from "../entries/votes.ts";
import { dayOfWeek, HAND_SIZE } from "./numbers.ts";
import { type Player, type State, seatsOf, type Update } from "./state.ts";
import { TWISTS } from "./twists.ts";

/** An end with fewer known fits than this would leave most hands with nothing to play. */
const FITS_FOR_ROOM = 15;
const DAYS_BETWEEN_TWISTS = 28;

export function newPlayer(joinedIn: number | null, days: number): Player {
  return {
    ...NO_VOTE,
    hand: [],
    choice: null,
    guesses: [],
    score: 0,
    gained: 0,
    blankWeek: 0,
    joinedIn,
    lastDay: days,
    daysActed: 0,
    weeks: [],
  };
}

function questionCard({ rows, question: { row, end } }: State): string {
  return cardAtEnd(at(rows, row), end).card;
}

function fitsAt({ options }: State, touched: string, end: End, card: string): boolean {
  const [inner, outer] = end === "small" ? [card, touched] : [touched, card];
  return !!sureFit(inner, outer, options.physical);
}

function isWritten({ options }: State, card: string): boolean {
  return !LABELS.has(card) || addedWords(options).has(card);
}

function hasRoom(state: State, deck: string[], touched: string, end: End): boolean {
  if (isWritten(state, touched)) return true;
  return deck.filter((card) => fitsAt(state, touched, end, card)).length >= FITS_FOR_ROOM;
}

/** The oldest row with room at today's end, or else a new one. No question comes twice. */
function ask({ state }: Update, deck: string[]): void {
  const end = dayOfWeek(state.step) % 2 === 1 ? "large" : "small";
  const row = state.rows.findIndex((cards) => {
    const { card } = cardAtEnd(cards, end);
    const wasAsked = state.asked.some((before) => before.card === card && before.end === end);
    return !wasAsked && hasRoom(state, deck, card, end);
  });
  state.question = { row: row < 0 ? state.rows.length : row, end };
  if (row >= 0) return;
  const onTable = [...state.lastRows, ...state.rows].flat().map(({ card }) => card);
  const isRoomy = (card: string): boolean =>
    !onTable.includes(card) &&
    hasRoom(state, deck, card, "small") &&
    hasRoom(state, deck, card, "large");
  const card = deck.find(isRoomy) ?? at(deck, 0);
  state.rows.push([{ card, by: null, modifier: articleOf(card), preposition: "in" }]);
}

/** Cards that nobody holds. One of them is known to fit, for as long as there is such a card. */
function dealHands({ state, context }: Update, deck: string[], seats: Seat[]): void {
  const inUse = new Set([
    ...state.players.flatMap(({ hand }) => hand),
    ...state.rows.flat().map(({ card }) => card),
  ]);
  const fresh = deck.filter((card) => !inUse.has(card));
  const touched = questionCard(state);
  for (const seat of seats) {
    const fit = fresh.findIndex((card) => fitsAt(state, touched, state.question.end, card));
    const hand = [...fresh.splice(Math.max(0, fit), 1), ...fresh.splice(-(HAND_SIZE - 1))];
    at(state.players, seat).hand = shuffled(hand, context.random);
  }
}

function shuffledDeck({ state, context }: Update): string[] {
  return shuffled(deckFor(state.options), context.random);
}

export function dealDay(update: Update): void {
  const { state, context } = update;
  const deck = shuffledDeck(update);
  ask(update, deck);
  state.asked.push({ card: questionCard(state), end: state.question.end });
  const unused = range(TWISTS.length).filter((twist) => !state.twists.includes(twist));
  state.twists = [...state.twists, at(unused, context.random(unused.length))].slice(
    -DAYS_BETWEEN_TWISTS,
  );
  const seats = seatsOf(state);
  dealHands(
    update,
    deck,
    seats.filter((seat) => canWin(state.roles[seat])),
  );
  for (const seat of seats) if (!canWin(state.roles[seat])) at(state.players, seat).hand = [];
}

export function dealToNewcomers(update: Update): void {
  const { players, roles } = update.state;
  const seats = seatsOf(update.state).filter(
    (seat) => canWin(roles[seat]) && at(players, seat).hand.length === 0,
  );
  if (seats.length > 0) dealHands(update, shuffledDeck(update), seats);
}
