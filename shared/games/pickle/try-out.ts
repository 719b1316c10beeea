// The deal for "Try it now", which reaches a pun, an argument and a Pickle Round in a few moves.

import { at } from "../../base/lists.ts";
import type { Random } from "../../base/random.ts";
import type { Role } from "../../base/seats.ts";
import { sureFit } from "../../nouns/fits.ts";
import { punIn } from "../../nouns/puns.ts";
import type { Board } from "./board.ts";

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

/** A card in the hand that goes inside `outer` by its second meaning, or with none, around a round's row. */
export type Tip = { card: string; outer?: string };

export function tipFor(hand: string[], { rows, round }: Board, plays: number): Tip | undefined {
  if (round) {
    const largest = at(at(rows, round.row), -1).card;
    const card = hand.find((card) => sureFit(largest, card, false));
    return card ? { card } : undefined;
  }
  if (plays > 0) return undefined;
  const tips = rows.flatMap(([end]) => hand.map((card) => ({ card, outer: `${end?.card}` })));
  return tips.find(({ card, outer }) => punIn(card, outer) === card);
}
