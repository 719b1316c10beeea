// What a bot makes of someone's card, and of a challenge to its own.

import { at } from "../../../base/lists.ts";
import type { Random } from "../../../base/random.ts";
import { isPlainMisfit, type Known, sureFit } from "../../../nouns/fits.ts";
import { punIn } from "../../../nouns/puns.ts";
import { judgedCards } from "../../../nouns/sentence.ts";
import type { Message } from "../../../text/message.ts";
import { saysSomething } from "../../../text/says-something.ts";
import type { GameView } from "../../contract.ts";
import type { Move } from "../moves.ts";
import type { OpenCard, Pickle } from "../view.ts";
import { baffled, bluffDefence, defenceOf, tooBig } from "./remarks.ts";
import { known } from "./turn.ts";

type Reading = "pun" | "fit" | "misfit" | "baffling" | "unknown";

function pairOf({ table }: GameView<Pickle>, open: OpenCard): [Known, Known] {
  const pair = judgedCards(open.judged, open.end, false);
  return [known(table, at(pair, 0).card), known(table, at(pair, 1).card)];
}

/** A bot has no view on a table's own words, or on what goes "on" what. */
export function readingOf(view: GameView<Pickle>, open: OpenCard): Reading {
  const { physical } = view.options;
  const [inner, outer] = pairOf(view, open);
  const isInside = at(judgedCards(open.judged, open.end, false), 0).preposition === "in";
  if (!isInside || inner === null || outer === null) return "unknown";
  if (punIn(inner, outer)) return "pun";
  if (sureFit(inner, outer, physical)) return "fit";
  return isPlainMisfit(inner, outer, physical) ? "misfit" : "baffling";
}

export function objection(
  view: GameView<Pickle>,
  open: OpenCard,
  random: Random,
  voice: number,
): Message | null {
  const reading = readingOf(view, open);
  // A claim may hide a joke that a bot can't follow, so it earns trust.
  const hasClaim = saysSomething(open.claim);
  if (reading === "baffling" && !hasClaim) return baffled(...pairOf(view, open), voice);
  const objects = reading === "misfit" && (!hasClaim || random(4) === 0);
  return objects ? tooBig(...pairOf(view, open), voice) : null;
}

export function isPersuaded(view: GameView<Pickle>, open: OpenCard): boolean {
  return saysSomething(open.defence) || !["misfit", "baffling"].includes(readingOf(view, open));
}

/** Gives in over a guess, and sometimes over a figure of speech or to several challengers. */
export function answer(
  view: GameView<Pickle>,
  open: OpenCard,
  random: Random,
  voice: number,
): Move {
  const { play } = open;
  const [inner, outer] = pairOf(view, open);
  const holder = sureFit(inner, outer, view.options.physical);
  if (!holder && view.options.tryOut)
    return { type: "defend", play, text: bluffDefence(inner, voice) };
  const wavers = holder?.figurative || open.challenges.length > 1;
  if (!holder || (wavers && random(3) === 0)) return { type: "concede", play };
  return { type: "defend", play, text: defenceOf(holder, inner, outer, voice) };
}
