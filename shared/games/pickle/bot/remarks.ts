import type { Random } from "../../../base/random.ts";
import { named } from "../../../nouns/claims.ts";
import { type Known, LABELS } from "../../../nouns/fits.ts";
import type { Holder } from "../../../nouns/holders.ts";
import { type Message, say, type Text } from "../../../text/message.ts";

export const GUESS = say("bots.guess");

function sizeOf(card: Known): Message {
  const metres = LABELS.get(card)?.metres ?? 0;
  if (metres < 0.001) return say("bots.tiny");
  if (metres >= 1e9) return say("bots.vast");
  const about = (amount: number, unit: string): Message =>
    say("bots.about", { amount: Number(amount.toPrecision(2)), unit });
  if (metres < 0.01) return about(metres * 1000, "mm");
  if (metres < 1) return about(metres * 100, "cm");
  return metres < 1000 ? about(metres, "m") : about(metres / 1000, "km");
}

/**
 * How many ways of talking the catalogue has: a measurer, a show-off, a worrier, a sleepyhead and a
 * detective.
 */
const VOICES = 5;

/** Half of the time, a claim begins with its speaker's catchphrase. */
export function inVoice(claim: Text, voice: number, random: Random): Text {
  return random(2) === 0 ? claim : say("bots.catchphrase", { voice: voice % VOICES, claim });
}

function pairIn(
  inner: Known,
  outer: Known,
  voice: number,
): { inner: Text; outer: Text; voice: number } {
  return { inner: named(inner), outer: named(outer), voice: voice % VOICES };
}

export function baffled(inner: Known, outer: Known, voice: number): Message {
  return say("bots.baffled", pairIn(inner, outer, voice));
}

export function tooBig(inner: Known, outer: Known, voice: number): Message {
  return say("bots.tooBig", { ...pairIn(inner, outer, voice), sizes: sizesOf(inner, outer) });
}

export function bluffClaim(inner: Known, voice: number): Message {
  return say("bots.bluff", { inner: named(inner), voice: voice % VOICES });
}

export function bluffDefence(inner: Known, voice: number): Message {
  return say("bots.bluffDefence", { inner: named(inner), voice: voice % VOICES });
}

function sizesOf(inner: Known, outer: Known): Message {
  const sizes = { innerSize: sizeOf(inner), outerSize: sizeOf(outer) };
  return say("bots.sizes", { inner: named(inner), outer: named(outer), ...sizes });
}

export function defenceOf(holder: Holder, inner: Known, outer: Known, voice: number): Message {
  if (holder.figurative) return say("bots.figurative");
  const [small, large] = [LABELS.get(inner), LABELS.get(outer)];
  if (voice % VOICES === 0 && small && large && small.metres < large.metres)
    return sizesOf(inner, outer);
  return say("bots.pictureIt", pairIn(inner, outer, voice));
}
