import type { Seat } from "../game.ts";
import { at, range } from "../list.ts";
import { boardOf, nouns, rowsWon, seatAfter } from "./board.ts";
import { dealRow, refill } from "./dealer.ts";
import { articleOf } from "./deck.ts";
import type { Verdict } from "./events.ts";
import type { Play, TurnMove } from "./moves.ts";
import { FIXED_ROUNDS } from "./numbers.ts";
import type { Draft, Open, Round } from "./state.ts";
import { judgedCards, sentence, withCard } from "./wording.ts";

/** Carries out a move that is known to be legal for the seat whose turn it is. */
export function takeTurn(draft: Draft, move: TurnMove): void {
  const { state, events } = draft;
  const seat = state.turn;
  if (move.type === "play") {
    playCard(draft, seat, move);
    return;
  }
  if (move.type === "exchange") {
    takeFromHand(draft, seat, move.cards);
    state.discards.push(...move.cards);
    events.push({ type: "exchange", seat, count: move.cards.length });
  } else {
    events.push({ type: "pass", seat });
  }
  endTurn(draft);
}

export function missTurn(draft: Draft): void {
  const { turn, round } = draft.state;
  draft.events.push({ type: "timeout", seat: turn, inRound: round !== null });
  endTurn(draft);
}

export function settleCard(draft: Draft, open: Open, stands: boolean, verdict: Verdict): void {
  const { state, events } = draft;
  const { seat, play, card } = open;
  events.push({ type: stands ? "stands" : "falls", seat, play, card, ...verdict });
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
    startTurn(draft, seatAfter(state, seat));
  } else {
    endTurn(draft);
  }
}

function playCard(draft: Draft, seat: Seat, move: Play): void {
  const { state, events, context } = draft;
  const { card, row, end, claim = "" } = move;
  const before = at(state.rows, row);
  takeFromHand(draft, seat, [card]);
  const play = ++state.plays;
  state.open = {
    play,
    seat,
    card,
    row,
    end,
    modifier: move.modifier ?? articleOf(card),
    neighbourModifier: move.neighbourModifier ?? at(before, end === "small" ? 0 : -1).modifier,
    preposition: move.preposition ?? "in",
    claim,
    thenPass: move.thenPass ?? false,
    phase: "unchallenged",
    since: context.now,
    thumbs: state.players.map(() => null),
    challenges: [],
    defence: "",
  };
  const said = sentence(judgedCards(withCard(before, state.open), end, state.options.story));
  events.push({ type: "play", seat, play, card, row, end, sentence: said, claim });
}

function takeFromHand({ state }: Draft, seat: Seat, cards: string[]): void {
  const player = at(state.players, seat);
  player.hand = player.hand.filter((card) => !cards.includes(card));
}

function startTurn({ state, context }: Draft, seat: Seat): void {
  state.turn = seat;
  state.turnSince = context.now;
}

function endTurn(draft: Draft): void {
  const { state } = draft;
  const { turn, round } = state;
  if (!round) refill(draft, turn);
  else if (round.starter === turn) awardRow(draft, round);
  startTurn(draft, seatAfter(state, turn));
  if (!state.round) endIfOver(draft);
}

function awardRow(draft: Draft, { row, leader, starter }: Round): void {
  const { state, events } = draft;
  const cards = at(state.rows, row);
  state.wonRows.push({ seat: leader, cards });
  state.round = null;
  events.push({
    type: "rowWon",
    seat: leader,
    row,
    cards: nouns(cards),
    sentence: sentence(cards),
  });
  state.rows[row] = dealRow(draft);
  for (const { card } of at(state.rows, row)) events.push({ type: "newRow", row, card });
  // In playing order, so that a short pile goes to those who need it soonest.
  for (const step of range(state.players.length)) refill(draft, seatAfter(state, starter + step));
}

function endIfOver({ state, events }: Draft): void {
  const won = rowsWon(state);
  const most = Math.max(...won);
  const { rowsToWin } = state.options;
  const decided = rowsToWin === null ? state.wonRows.length >= FIXED_ROUNDS : most >= rowsToWin;
  const nothingToPlay = [
    state.pile,
    state.discards,
    ...state.players.map(({ hand }) => hand),
  ].every((cards) => cards.length === 0);
  if (!decided && !nothingToPlay && state.rows.every((row) => row.length > 0)) return;
  state.winners = range(won.length).filter((seat) => won[seat] === most);
  events.push({ type: "over", winners: state.winners, outOfCards: !decided });
}
