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
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { HOUSE_RULES } from "./house-rules.ts";

function handSize(chosen: Chosen): number {
  return Number(chosen.handSize ?? HAND_SIZES.usual);
}

function Choices({ players, chosen, choose }: ChoicesProps): VNode {
  // A small table has one deck anyway.
  const rules = HOUSE_RULES.filter(
    ({ option }) => option !== "decks" || players > MOST_FOR_ONE_DECK,
  );
  return (
    <>
      <Choice
        legend={text.handSize()}
        value={`${handSize(chosen)}`}
        pick={(handSize) => choose({ handSize })}
        answers={[
          ["3", text.three(), text.threeMeans()],
          ["5", text.five(), text.fiveMeans()],
          ["8", text.eight(), text.eightMeans()],
        ]}
      />
      <Variants variants={rules} chosen={chosen} choose={choose} />
    </>
  );
}

function fault({ players, chosen }: ChoicesProps): string | null {
  const isShort = chosen.decks && players * handSize(chosen) + PILES * PILE_SIZE > oneDeck().length;
  return isShort ? text.oneDeckShort({ players, size: handSize(chosen) }) : null;
}

function options(chosen: Chosen): object {
  const rules = HOUSE_RULES.filter(({ option }) => chosen[option]);
  return {
    handSize: handSize(chosen),
    ...Object.fromEntries(rules.map(({ option, value }) => [option, value])),
  };
}

export default {
  players: PLAYERS,
  Choices,
  fault,
  options,
  tryOut: { bots: 2, options: {} },
} satisfies Listing;
