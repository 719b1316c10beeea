// What a bot says for a fit that it is sure of.

import { at } from "../base/lists.ts";
import { type Message, say, type Text } from "../text/message.ts";
import { articleOf } from "./deck.ts";
import type { Known } from "./fits.ts";
import type { Holder } from "./holders.ts";

const CLAIMS_FOR_ANY_FIT = 6;
/** Most name both cards. The last three are a holder's own, many of which name neither. */
export const KINDS_OF_CLAIM = CLAIMS_FOR_ANY_FIT + 3;

export function named(card: Known): Text {
  return card === null ? say("bots.it") : { nouns: [{ card, modifier: articleOf(card) }] };
}

export function claimFor({ claims }: Holder, inner: Known, outer: Known, kind: number): Message {
  if (inner === null) return say("bots.unknownWord", { outer: named(outer) });
  const values = { inner: named(inner), outer: named(outer) };
  if (kind < CLAIMS_FOR_ANY_FIT) return say("bots.fits", { ...values, which: kind });
  return { say: at(claims, kind % claims.length), values };
}
