import type { VNode } from "preact";
import {
  type Card,
  HAND_SIZES,
  MOST_FOR_ONE_DECK,
  PLAYERS,
} from "../../../shared/games/mean/cards.ts";
import { Choice, Variants } from "../choices.tsx";
import type { ChoicesProps, Chosen, Listing } from "../listing.ts";
import { Face } from "./face.tsx";
import { HOUSE_RULES } from "./house-rules.ts";

const PICTURED: Card[] = [1, 4, 6, 8, 10, "wild"];

function Picture(): VNode {
  return (
    <div role="img" aria-label="A 1, a 4, a MEAN!, an 8, a 10 and a Wild">
      <div class="fan" style={{ fontSize: "1.6em" }}>
        {PICTURED.map((card) => (
          <Face key={card} card={card} />
        ))}
      </div>
    </div>
  );
}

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
        legend="How many cards each?"
        value={`${handSize(chosen)}`}
        pick={(handSize) => choose({ handSize })}
        answers={[
          ["3", "Three", "More luck"],
          ["5", "Five", "The usual"],
          ["8", "Eight", "More to plan"],
        ]}
      />
      <Variants variants={rules} chosen={chosen} choose={choose} />
    </>
  );
}

function options(chosen: Chosen): object {
  const rules = HOUSE_RULES.filter(({ option }) => chosen[option]);
  const entries = rules.map(({ option, value }) => [option, value]);
  return { handSize: handSize(chosen), ...Object.fromEntries(entries) };
}

export default {
  pitch:
    "Play higher, or play lower, and be first to empty your hand. Turn the tables, steal a better hand, and hit your neighbour with a MEAN!",
  players: PLAYERS,
  Picture,
  Choices,
  options,
  tryOut: { bots: 2, options: {} },
} satisfies Listing;
