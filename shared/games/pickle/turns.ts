import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { articleOf } from "../../nouns/deck.ts";
import { jokeOf } from "../../nouns/joke.ts";
import { picturesFor } from "../../nouns/pictures.ts";
import { cardAtEnd, judgedCards, sentenceOf, withCard } from "../../nouns/sentence.ts";
import { rivalsIn, seatsAfter } from "../turn-order.ts";
import { boardOf, moverAfter, nouns, rowsWon } from "./board.ts";
import { dealRow, refill } from "./dealer.ts";
import type { Argument, Verdict } from "./events.ts";
import type { Play, TurnMove } from "./moves.ts";
import { FIXED_ROUNDS } from "./numbers.ts";
import type { Open, Round, State, Update } from "./state.ts";

/** Carries out a legal move for the seat whose turn it is. One that `wasReady` was made earlier. */
export function takeTurn(update: Update, move: TurnMove, wasReady: boolean): void {
  const { state, events } = update;
  const seat = state.turn;
  if (move.type === "play") {
    playCard(update, seat, move, wasReady);
    return;
  }
  if (move.type === "exchange") {
    takeFromHand(update, seat, move.cards);
    state.discards.push(...move.cards);
    events.push({ type: "exchange", seat, count: move.cards.length });
  } else if (move.sitOut && state.round) {
    state.round.sittingOut.push(seat);
    events.push({ type: "pass", seat, sitOut: true });
  } else {
    events.push({ type: "pass", seat });
  }
  endTurn(update);
}

export function missTurn(update: Update): void {
  const { turn, round } = update.state;
  update.events.push({ type: "timeout", seat: turn, inRound: round !== null });
  endTurn(update);
}

function argumentOver({ rows, options }: State, open: Open): Argument {
  const { card, claim, challenges, defence, thumbs, phase } = open;
  const cards = judgedCards(withCard(at(rows, open.row), open), open.end, options.story);
  return {
    joke: jokeOf(cards, card, claim),
    challenges,
    defence: phase === "vote" ? defence : null,
    thumbs,
  };
}

export function settleCard(update: Update, open: Open, stands: boolean, verdict: Verdict): void {
  const { state, events } = update;
  const { seat, play, card } = open;
  events.push({
    type: stands ? "stands" : "falls",
    seat,
    play,
    card,
    pictures: picturesFor(card),
    ...verdict,
    ...(open.phase !== "unchallenged" && { argument: argumentOver(state, open) }),
  });
  if (stands) {
    const { rows, round } = boardOf(state);
    state.rows = rows;
    state.round = round;
  } else {
    state.discards.push(card);
  }
  state.open = null;
  if (state.round?.number === play) {
    events.push({ type: "round", seat, row: open.row });
    startTurn(update, moverAfter(state, seat, null) ?? seat);
  } else {
    endTurn(update);
  }
}

function playCard(update: Update, seat: Seat, move: Play, wasReady: boolean): void {
  const { state, events, context } = update;
  const { card, row, end, claim = "" } = move;
  const before = at(state.rows, row);
  takeFromHand(update, seat, [card]);
  const play = ++state.plays;
  state.open = {
    play,
    seat,
    card,
    row,
    end,
    modifier: move.modifier ?? articleOf(card),
    neighbourModifier: move.neighbourModifier ?? cardAtEnd(before, end).modifier,
    preposition: move.preposition ?? "in",
    claim,
    thenPass: move.thenPass ?? false,
    phase: "unchallenged",
    playedAt: context.now,
    since: context.now,
    thumbs: state.players.map(() => null),
    challenges: [],
    withdrawn: [],
    defence: "",
  };
  const said = sentenceOf(judgedCards(withCard(before, state.open), end, state.options.story));
  events.push({
    type: "play",
    seat,
    play,
    card,
    row,
    end,
    sentence: said,
    claim,
    ...(wasReady && { wasReady }),
  });
}

function takeFromHand({ state }: Update, seat: Seat, cards: string[]): void {
  const player = at(state.players, seat);
  player.hand = player.hand.filter((card) => !cards.includes(card));
}

function startTurn({ state, context }: Update, seat: Seat): void {
  state.turn = seat;
  state.turnSince = context.now;
  state.turns++;
}

export function endTurn(update: Update): void {
  const { state } = update;
  const { turn, round } = state;
  let next = moverAfter(state, turn, round);
  if (!round) {
    refill(update, turn);
  } else if (next === undefined) {
    awardRow(update, round);
    next = moverAfter(state, round.starter, null);
  }
  startTurn(update, next ?? turn);
  if (!state.round) endIfOver(update);
}

function awardRow(update: Update, { row, leader, starter }: Round): void {
  const { state, events } = update;
  const cards = at(state.rows, row);
  state.wonRows.push({ seat: leader, cards });
  state.round = null;
  events.push({
    type: "rowWon",
    seat: leader,
    row,
    cards: nouns(cards),
    sentence: sentenceOf(cards),
  });
  state.rows[row] = dealRow(update);
  for (const { card } of at(state.rows, row)) events.push({ type: "newRow", row, card });
  // In playing order, so that a short pile goes to those who need it soonest.
  for (const seat of seatsAfter(state, starter)) refill(update, seat);
}

export function endIfOver({ state, events }: Update): void {
  const rivals = rivalsIn(state);
  const won = rowsWon(state);
  const most = Math.max(...rivals.map((seat) => at(won, seat)));
  const { rowsToWin } = state.options;
  const isWon = rowsToWin === null ? state.wonRows.length >= FIXED_ROUNDS : most >= rowsToWin;
  const playable = [
    state.pile,
    state.discards,
    ...rivals.map((seat) => at(state.players, seat).hand),
  ];
  const outOfCards =
    playable.every((cards) => cards.length === 0) || state.rows.some((row) => row.length === 0);
  if (!isWon && !outOfCards && rivals.length > 1) return;
  state.winners = rivals.filter((seat) => won[seat] === most);
  state.round = null;
  events.push({ type: "over", winners: state.winners, outOfCards: outOfCards && !isWon });
}
