import { at, range } from "../../base/lists.ts";
import { shuffled } from "../../base/random.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { articleOf, deckFor } from "../../nouns/deck.ts";
import { NO_VOTE } from "../entries/votes.ts";
import { HAND_SIZE } from "./numbers.ts";
import type { Player, Update } from "./state.ts";

export function newPlayer(joinedIn: number | null): Player {
  return {
    hand: [],
    score: 0,
    gained: 0,
    ...NO_VOTE,
    choice: null,
    idleSteps: 0,
    stepsActed: 0,
    joinedIn,
  };
}

/** The top card that isn't `held` already. With only a table's own words, the pile has copies. */
function draw({ state, context }: Update, held: string[]): string {
  const isNew = (card: string): boolean => !held.includes(card);
  if (!state.pile.some(isNew)) {
    const discards = state.discards.splice(0);
    const more =
      state.options.onlyOurWords || !discards.some(isNew) ? deckFor(state.options) : discards;
    state.pile.unshift(...shuffled(more, context.random));
  }
  return at(state.pile.splice(state.pile.findLastIndex(isNew), 1), 0);
}

export function refill(update: Update, seat: Seat): void {
  const { hand } = at(update.state.players, seat);
  while (canWin(update.state.roles[seat]) && hand.length < HAND_SIZE) hand.push(draw(update, hand));
}

/** Returns their cards. */
export function dealRows(update: Update, count: number): string[] {
  const { rows } = update.state;
  return range(count).map(() => {
    const card = draw(
      update,
      rows.flat().flatMap(({ card, by }) => (by === null ? card : [])),
    );
    rows.push([{ card, by: null, modifier: articleOf(card), preposition: "in" }]);
    return card;
  });
}
