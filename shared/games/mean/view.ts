import { at } from "../../base/lists.ts";
import { type Seat, takesTurns } from "../../base/seats.ts";
import type { GameView } from "../contract.ts";
import { type Card, type Direction, type Played, sorted, type Value } from "./cards.ts";
import type { Event } from "./events.ts";
import type { Move } from "./moves.ts";
import type { Options } from "./options.ts";
import { allowedValues, type Playable, pilesDue, playable, toClear, wayOut } from "./play-area.ts";
import { partners } from "./seats.ts";
import { handOf, type State } from "./state.ts";

export type Table = {
  hand: Card[];
  handSizes: number[];
  turn: Seat | null;
  playArea: Played[];
  direction: Direction | null;
  owed: number;
  piles: { top: Card; size: number }[];
  drawDeck: number;
  graveyard: number;
  step: number;
  /** The values that may be played next. */
  allowed: Value[];
  /** How many more of the top value would clear the Play Area. Null when it is blank. */
  toClear: number | null;
  /** Whom an 8 could swap with on this turn. */
  partners: Seat[];
  /** The rest is yours alone. */
  playable: Playable[];
  toTake: number;
  auto: boolean;
};

export type Mean = { state: State; move: Move; options: Options; table: Table; event: Event };

export function view(state: State, seat: Seat | null): GameView<Mean> {
  const turn = state.winners ? null : state.turn;
  const isYours = seat !== null && seat === turn;
  const plays = isYours ? playable(state) : [];
  const instead = isYours ? wayOut(state, plays) : null;
  const isPlaying = seat !== null && turn !== null && takesTurns(state.roles[seat]);
  const top = state.playArea.at(-1);
  const table: Table = {
    hand: seat === null ? [] : sorted(handOf(state, seat)),
    handSizes: state.players.map(({ hand }) => hand.length),
    turn,
    playArea: state.playArea,
    direction: state.direction,
    owed: state.owed,
    piles: state.piles.map((pile) => ({ top: at(pile, -1), size: pile.length })),
    drawDeck: state.drawDeck.length,
    graveyard: state.graveyard.length,
    step: state.step,
    allowed: allowedValues(state),
    toClear: top ? toClear(state, top.value) : null,
    partners: partners(state),
    playable: plays,
    toTake: instead === "take" ? pilesDue(state) : 0,
    auto: seat !== null && at(state.players, seat).auto,
  };
  const legal = [plays.length > 0 && "play", instead, isPlaying && "auto"];
  return { options: state.options, table, legal: legal.filter((type) => typeof type === "string") };
}
