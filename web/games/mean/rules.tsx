import type { VNode } from "preact";
import type { Mean } from "../../../shared/games/mean/view.ts";
import type { Rulebook } from "../../game-page/screen.ts";
import { counted } from "../../ui/english.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import type { MeanView } from "./types.ts";

function Ours(): VNode {
  return <i class="small">(our rule)</i>;
}

function Rules(): VNode {
  return (
    <>
      <p>
        Be the first to hold no cards. We had the publisher’s FAQ to go by, but not the rulebook, so
        we marked each gap that we filled, like this: <Ours />. Your box may differ there.
      </p>
      <h2>The deal</h2>
      <p>
        A deck has four of each number from 1 to 12 and four Wilds, except that its sixes are six
        MEAN! cards, with no plain 6 <Ours />. Five players or more use two decks. Everyone gets
        five cards, four Punishment Piles get three each with the top one showing, and the rest is
        the Draw Deck <Ours />.
      </p>
      <h2>Your turn</h2>
      <p>
        Play as many cards of one number as you like. Going Up, it must match or beat the top card.
        Going Down, it must match it or be lower. On a blank Play Area you play anything, and choose
        the direction. Then you draw back up to a full hand, while the Draw Deck lasts <Ours />.
      </p>
      <p>
        If you can play, you must. If you can’t, you pick up the whole Play Area, and that was your
        turn <Ours />.
      </p>
      <h2>Four alike</h2>
      <p>
        Four of one number on top, whoever played them, send the Play Area to the Graveyard for
        good. You can’t play past the fourth. Whoever clears with MEAN! cards goes again, and so
        does whoever clears with any other number <Ours />.
      </p>
      <h2>Special Cards</h2>
      <p>They must follow the direction like any card, and act once however many you play.</p>
      <p>
        <b>1</b> sets Going Up, <b>12</b> sets Going Down, and <b>3</b> and <b>10</b> reverse the
        direction <Ours />. On a blank Play Area, a 3 or a 10 goes the way that you choose.
      </p>
      <p>
        <b>8</b> makes you swap hands with a player of your choice, after you draw and before any
        clearing. If it was your last card, you have won instead <Ours />.
      </p>
      <p>
        A <b>Wild</b> becomes any number that you could play, and stays that number in the Play
        Area. It does whatever that number does <Ours />. Only other Wilds can be played with it.
      </p>
      <h2>MEAN!</h2>
      <p>
        A MEAN! is a 6. Each one makes the next player owe a Punishment Pile. They can add a MEAN!
        of their own and pass the whole debt on, or take the piles and end their turn. They choose
        which piles <Ours />.
      </p>
      <p>
        A MEAN! that has been paid for still counts towards four alike, but is never owed twice.
        When MEAN! cards clear the Play Area, the next player pays at once, with piles from the
        left.
      </p>
      <p>
        When a pile is owed and none is left, the Play Area is shuffled into four new ones. The Draw
        Deck makes up a shortage, and spare cards go to the Graveyard. If there are still too few,
        the rest of the debt is forgiven.
      </p>
      <h2>Playing by link</h2>
      <p>
        Miss your deadline and the game moves for you: it takes what you owe, or plays the one card
        nearest to the top card, or picks up. You can also let it make your forced moves straight
        away. That saves a visit, but tells everyone that you had no choice.
      </p>
      <p>
        Someone who steps away or leaves pays what they owe, keeps their cards and is skipped. The
        last player left in the game wins.
      </p>
      <h2>Variants</h2>
      {HOUSE_RULES.map(({ name, means }) => (
        <p key={name}>
          <b>{name}.</b> {means}
        </p>
      ))}
    </>
  );
}

function inForce({ options }: MeanView): string[] {
  const { decks, ...others } = options;
  const rules = HOUSE_RULES.filter(({ option, value }) => Reflect.get(others, option) === value);
  return [
    // In a lobby, the number of decks may wait on the number of players.
    `${decks ? `${counted(decks, "deck")}, and hands` : "Hands"} of ${options.handSize}.`,
    ...rules.map(({ name, means }) => `${name}: ${means}`),
  ];
}

export default { Rules, inForce } satisfies Rulebook<Mean>;
