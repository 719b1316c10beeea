// What a bot says for a fit that it is sure of.

import { at } from "../base/lists.ts";
import type { Random } from "../base/random.ts";
import { type Message, say, type Text } from "../text/message.ts";
import { articleOf } from "./deck.ts";
import type { Known } from "./fits.ts";
import type { Holder } from "./holders.ts";

const CLAIMS_FOR_ANY_FIT = 6;

export function named(card: Known): Text {
  return card === null ? say("bots.it") : { nouns: [{ card, modifier: articleOf(card) }] };
}

export function claimFor({ claims }: Holder, inner: Known, outer: Known, random: Random): Message {
  if (inner === null) return say("bots.unknownWord", { outer: named(outer) });
  const values = { inner: named(inner), outer: named(outer) };
  // Many of a holder's own claims name neither card, and would wear thin alone.
  if (random(2) === 0) return say("bots.fits", { ...values, which: random(CLAIMS_FOR_ANY_FIT) });
  return { say: at(claims, random(claims.length)), values };
}
