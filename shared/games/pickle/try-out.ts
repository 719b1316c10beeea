// The deal for "Try it now", which reaches a pun, an argument and a Pickle Round in a few moves.

import { at } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import type { Role } from "../../base/seats.ts";
import { punIn } from "../../nouns/puns.ts";
import type { Placed } from "../../nouns/sentence.ts";

type Deal = { hands: string[][]; rows: string[] };

// The first bot has something outrageous for the second row. The other can build on the first.
const DEALS: Deal[] = [
  {
    hands: [
      ["Puppy", "Rocket", "Kitchen", "Dream", "Castle"],
      ["Elephant", "House", "Village", "Crumb", "Spoon"],
      ["Backpack", "Lunchbox", "School", "Pea", "Coin"],
    ],
    rows: ["Sandwich", "Teapot", "Cave", "Sock"],
  },
  {
    hands: [
      ["Penguin", "Star", "City", "Memory", "Tent"],
      ["Whale", "Island", "Village", "Crumb", "Spoon"],
      ["Garage", "Tunnel", "Airport", "Pea", "Coin"],
    ],
    rows: ["Taxi", "Wallet", "Igloo", "Hat"],
  },
];

export function isTryOutTable(roles: Role[]): boolean {
  return `${roles}` === "player,bot,bot";
}

/** The pile with a prepared deal on top, which is its end. */
export function stacked(pile: string[], random: Random): string[] {
  const { hands, rows } = at(DEALS, random(DEALS.length));
  const top = [...hands.flat(), ...rows];
  return [...pile.filter((card) => !top.includes(card)), ...top.reverse()];
}

/** A card in the hand that goes inside a row by its second meaning. */
export type Tip = { card: string; outer: string };

export function tipFor(hand: string[], rows: Placed[][]): Tip | undefined {
  const tips = rows.flatMap(([end]) => hand.map((card) => ({ card, outer: `${end?.card}` })));
  return tips.find(({ card, outer }) => punIn(card, outer) === card);
}
