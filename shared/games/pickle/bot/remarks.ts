// Each remark is one short sentence, so that it is allowed under `oneSentence`.

import { at } from "../../../base/lists.ts";
import type { Random } from "../../../base/random.ts";
import { articleOf } from "../../../nouns/deck.ts";
import { type Known, LABELS } from "../../../nouns/fits.ts";
import type { Holder } from "../../../nouns/holders.ts";
import { phrase } from "../../../nouns/sentence.ts";
import { capitalised } from "../../../text/english.ts";

export const GUESS = "There is nothing left to draw, so this is only a guess.";

function named(card: Known): string {
  return card === null ? "it" : phrase({ card, modifier: articleOf(card) });
}

function roughly(metres: number): string {
  if (metres < 0.001) return "under a millimetre";
  if (metres >= 1e9) return "millions of kilometres";
  const about = (amount: number, unit: string): string =>
    `about ${Number(amount.toPrecision(2)).toLocaleString("en")} ${unit}`;
  if (metres < 0.01) return about(metres * 1000, "mm");
  if (metres < 1) return about(metres * 100, "cm");
  return metres < 1000 ? about(metres, "m") : about(metres / 1000, "km");
}

export function sizesOf(inner: Known, outer: Known): string {
  const size = (card: Known): string =>
    `${roughly(LABELS.get(card)?.metres ?? 0)} for ${named(card)}`;
  return `I make it ${size(inner)}, and ${size(outer)}.`;
}

export function claimFor({ claims }: Holder, inner: Known, outer: Known, random: Random): string {
  if (inner === null) return `I don’t know that word, but anything can be in ${named(outer)}.`;
  const claim = at(claims, random(claims.length));
  return capitalised(claim.replace("{in}", named(inner)).replace("{out}", named(outer)));
}

export function defenceOf(holder: Holder, inner: Known, outer: Known): string {
  if (holder.figurative) return "It needn’t fit with a tape measure, as long as people say it.";
  const [small, large] = [LABELS.get(inner), LABELS.get(outer)];
  const isRoomy = small && large && small.metres < large.metres;
  return isRoomy ? sizesOf(inner, outer) : `Just picture it: ${named(inner)} in ${named(outer)}.`;
}
