import { at } from "../../base/lists.ts";
import { type Random, shuffled } from "../../base/random.ts";
import type { Seat } from "../../base/seats.ts";
import { claimFor, KINDS_OF_CLAIM, named } from "../../nouns/claims.ts";
import { type Known, sureFit } from "../../nouns/fits.ts";
import { punIn } from "../../nouns/puns.ts";
import { cardAtEnd } from "../../nouns/sentence.ts";
import { say } from "../../text/message.ts";
import { saysSomething } from "../../text/says-something.ts";
import type { GameView } from "../contract.ts";
import type { ShownEntry } from "../entries/entries.ts";
import type { Move, Play } from "./moves.ts";
import { MOST_SWAPPED } from "./numbers.ts";
import type { Party, Table } from "./view.ts";

function known({ ourWords }: Table, card: string): Known {
  return ourWords.includes(card) ? null : card;
}

/** An entry scores for a fit that the bot can see, for a claim, and for being a person's. */
function favourites({ table, options }: GameView<Party>, random: Random): number[] {
  function merit({ judged, claim, isBots }: ShownEntry): number {
    const [inner = null, outer = null] = judged.map(({ card }) => known(table, card));
    const fits = punIn(inner, outer) || sureFit(inner, outer, options.physical);
    return [!isBots, fits, saysSomething(claim)].filter(Boolean).length;
  }
  return shuffled(
    table.entries.filter(({ yours }) => !yours),
    random,
  )
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, table.picks)
    .map(({ n }) => n);
}

/** A row first, so that bots don't all make for one that holds anything. With no fit, it bluffs. */
function choice({ table, options }: GameView<Party>, seat: Seat, random: Random): Play {
  const { step, end, hand, rows } = table;
  // Bots that sit side by side then make different claims.
  const kind = (seat * 3 + step) % KINDS_OF_CLAIM;
  const pairOf = (card: string, row: number): [Known, Known] => {
    const touched = known(table, cardAtEnd(at(rows, row), end));
    return end === "small" ? [known(table, card), touched] : [touched, known(table, card)];
  };
  const tries = shuffled([...rows.keys()], random).flatMap((row) =>
    shuffled(hand, random).map((card) => ({ type: "play", step, card, row }) as const),
  );
  for (const play of tries) {
    const [inner, outer] = pairOf(play.card, play.row);
    const holder = sureFit(inner, outer, options.physical);
    if (holder) return { ...play, claim: claimFor(holder, inner, outer, kind) };
  }
  const bluff = at(tries, 0);
  const [inner] = pairOf(bluff.card, bluff.row);
  const swap = hand.filter((card) => card !== bluff.card).slice(0, MOST_SWAPPED);
  const claim = say(seat % 2 ? "bots.bluff" : "bots.bluffDefence", {
    inner: named(inner),
    voice: (seat + step) % 3,
  });
  return { ...bluff, claim, swap };
}

export function bot(view: GameView<Party>, seat: Seat, random: Random): Move | null {
  const { step, picks, picked } = view.table;
  if (picks > 0 && (!picked || view.table.isStillPicking))
    return { type: "vote", step, picks: favourites(view, random) };
  return view.legal.includes("play") && !view.table.choice ? choice(view, seat, random) : null;
}
