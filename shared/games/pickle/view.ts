import { at, range } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { addedWords, articleOf } from "../../nouns/deck.ts";
import { picturesOf } from "../../nouns/pictures.ts";
import { type End, judgedCards, type Modifier, type Placed } from "../../nouns/sentence.ts";
import type { Text } from "../../text/message.ts";
import { boardOf, nouns, rowsWon, seatsToCome } from "./board.ts";
import type { Event } from "./events.ts";
import { judgesOf, judgingMoves, thumbsToFall, thumbsToStand } from "./judging.ts";
import type { Move, TurnMove } from "./moves.ts";
import type { Options } from "./options.ts";
import type {
  Challenge,
  HandedBack,
  HandedBackCause,
  Open,
  Phase,
  Round,
  State,
  WonRow,
} from "./state.ts";
import { type Tip, tipFor } from "./try-out.ts";
import { causeOf } from "./waits.ts";

export type OpenCard = {
  play: number;
  seat: Seat;
  card: string;
  row: number;
  end: End;
  phase: Phase;
  thumbs: (boolean | null)[];
  /** The seats whose thumbs count. */
  judges: Seat[];
  /** The cards that have to fit, as the play worded them. */
  judged: Placed[];
  claim: Text;
  challenges: Challenge[];
  defence: Text;
  thumbsToStand: number;
  thumbsToFall: number;
};

export type Table = {
  hand: string[];
  /** The usual modifier of each card in `hand`. */
  articles: Modifier[];
  handSizes: number[];
  won: number[];
  jurors: Seat[];
  drawPile: number;
  rows: string[][];
  /** `rows` again, with each card's player and wording. */
  placed: Placed[][];
  wonRows: WonRow[];
  turn: Seat | null;
  /** Who has a move still to come, in order. */
  toCome: Seat[];
  plays: number;
  round: (Omit<Round, "thenPass" | "sittingOut"> & { sittingOut?: Seat[] }) | null;
  open: OpenCard | null;
  held: TurnMove | null;
  /** The seats that have a move held. */
  ready: Seat[];
  handedBack: (HandedBack & { cause: HandedBackCause }) | null;
  /** Whether your last chance in this round is passed for you if you still lead. */
  thenPass: boolean;
  /** How many words the table brought. */
  wordCount: number;
  /** Those of them that are in `hand` or `rows`. */
  ourWords: string[];
  /** One or two emoji for each card in `hand`, `rows` and `wonRows` that has any. */
  pictures: Record<string, string[]>;
  /** A card to try, for the newcomer in a `tryOut` game. */
  tip?: Tip;
};

export type Pickle = { state: State; move: Move; options: Options; table: Table; event: Event };

export function tableFor(state: State, seat: Seat | null): Table {
  const board = boardOf(state);
  const { round } = board;
  const you = seat === null ? null : at(state.players, seat);
  const hand = you?.hand ?? [];
  const words = addedWords(state.options);
  const rows = board.rows.map(nouns);
  const inRows = rows.flat();
  const cardsWon = state.wonRows.flatMap(({ cards }) => nouns(cards));
  return {
    hand,
    articles: hand.map(articleOf),
    handSizes: state.players.map((player) => player.hand.length),
    won: rowsWon(state),
    jurors: range(state.roles.length).filter((other) => state.roles[other] === "juror"),
    drawPile: state.pile.length + state.discards.length,
    rows,
    placed: board.rows,
    wonRows: state.wonRows,
    turn: board.turn,
    toCome: seatsToCome(state, board),
    plays: state.plays,
    round: round && {
      number: round.number,
      row: round.row,
      starter: round.starter,
      leader: round.leader,
      ...(round.sittingOut.length > 0 && { sittingOut: round.sittingOut }),
    },
    open: state.open && openCard(state, state.open, at(board.rows, state.open.row)),
    held: you?.held?.move ?? null,
    ready: range(state.players.length).filter((other) => at(state.players, other).held),
    handedBack: you?.handedBack
      ? { ...you.handedBack, cause: causeOf(state, you.handedBack) }
      : null,
    thenPass: round?.starter === seat && round.thenPass,
    wordCount: words.size,
    ourWords: [...hand, ...inRows].filter((card) => words.has(card)),
    // Those that change least come first: keys in a familiar order are quicker to build and parse.
    pictures: picturesOf([...cardsWon, ...inRows, ...hand]),
    ...(state.options.tryOut && { tip: tipFor(hand, board, state.plays) }),
  };
}

function openCard(state: State, open: Open, row: Placed[]): OpenCard {
  return {
    play: open.play,
    seat: open.seat,
    card: open.card,
    row: open.row,
    end: open.end,
    phase: open.phase,
    thumbs: open.thumbs,
    judges: judgesOf(state, open),
    judged: judgedCards(row, open.end, state.options.story),
    claim: open.claim,
    challenges: open.challenges,
    defence: open.defence,
    thumbsToStand: thumbsToStand(state, open),
    thumbsToFall: thumbsToFall(state, open),
  };
}

export function legalMoves(state: State, seat: Seat): Move["type"][] {
  const board = boardOf(state);
  const { hand, held } = at(state.players, seat);
  const legal: Move["type"][] = [];
  if (seatsToCome(state, board).includes(seat)) {
    if (hand.length > 0) legal.push("play");
    legal.push(board.round ? "pass" : "exchange");
  }
  if (held) legal.push("cancel");
  if (state.open) legal.push(...judgingMoves(state, state.open, seat));
  return legal;
}

export function judged(state: State): { cards: string[]; by: Seat[] } | null {
  const { open } = state;
  if (!open) return null;
  const cards = judgedCards(at(boardOf(state).rows, open.row), open.end, false);
  return { cards: nouns(cards), by: [open.seat] };
}
