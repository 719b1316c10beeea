import type { VNode } from "preact";
import text from "#text/page/mean-listing";
import {
  HAND_SIZES,
  MOST_FOR_ONE_DECK,
  oneDeck,
  PILE_SIZE,
  PILES,
  PLAYERS,
} from "../../../shared/games/mean/cards.ts";
import { Choice, Variants } from "../choices.tsx";
import { duration } from "../duration.ts";
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { variantOptions } from "../variants.tsx";
import { VARIANTS } from "./rules.tsx";

/** Days at the daily pace for two to eight simulated players, from `npm run bench -- days`. */
const DAYS = {
  3: [21, 18, 16, 32, 30, 29, 28],
  5: [15, 12, 11, 22, 21, 21, 20],
  8: [11, 10, 9, 16, 16, 16, 15],
};

function handSize(chosen: Chosen): number {
  return Number(chosen.handSize ?? HAND_SIZES.usual);
}

function Choices({ players, pace, chosen, choose }: ChoicesProps): VNode {
  // A game lasts as long as its cards do, so on one deck a large table is like the largest small one.
  const alike = chosen.decks ? Math.min(players, MOST_FOR_ONE_DECK) : players;
  const about = (size: keyof typeof DAYS): string =>
    duration(DAYS[size][alike - PLAYERS.min] ?? 0, pace);
  // A small table has one deck anyway.
  const rules = VARIANTS.filter(({ option }) => option !== "decks" || players > MOST_FOR_ONE_DECK);
  return (
    <>
      <Choice
        legend={text.handSize()}
        value={`${handSize(chosen)}`}
        pick={(handSize) => choose({ handSize })}
        answers={[
          ["3", text.three(), `${text.threeMeans()}, ${about(3)}`],
          ["5", text.five(), `${text.fiveMeans()}, ${about(5)}`],
          ["8", text.eight(), `${text.eightMeans()}, ${about(8)}`],
        ]}
      />
      <Variants variants={rules} chosen={chosen} choose={choose} />
    </>
  );
}

function problem({ players, chosen }: ChoicesProps): string | null {
  const isShort = chosen.decks && players * handSize(chosen) + PILES * PILE_SIZE > oneDeck().length;
  return isShort ? text.oneDeckShort({ players, size: handSize(chosen) }) : null;
}

function options(chosen: Chosen): object {
  return { handSize: handSize(chosen), ...variantOptions(VARIANTS, chosen) };
}

export default {
  players: PLAYERS,
  Choices,
  problem,
  options,
  tryOut: { bots: 2, options: {} },
} satisfies Listing;
