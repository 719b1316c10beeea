import { at } from "../../base/lists.ts";
import { type Random, shuffled } from "../../base/random.ts";
import type { Seat } from "../../base/seats.ts";
import { claimFor } from "../../nouns/claims.ts";
import { type Known, sureFit } from "../../nouns/fits.ts";
import { punIn } from "../../nouns/puns.ts";
import { saysSomething } from "../../text/says-something.ts";
import type { GameView } from "../contract.ts";
import type { Choice, Move, Play } from "./moves.ts";
import { MOST_SWAPPED } from "./numbers.ts";
import type { Party, ShownEntry, Table } from "./view.ts";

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

function choice({ table, options }: GameView<Party>, random: Random): Choice {
  const { step, end, hand, rows } = table;
  const plays = rows.flatMap((cards, row) =>
    hand.flatMap((card): Play[] => {
      const [own, touched] = [
        known(table, card),
        known(table, at(cards, end === "small" ? 0 : -1)),
      ];
      const [inner, outer] = end === "small" ? [own, touched] : [touched, own];
      const holder = sureFit(inner, outer, options.physical);
      return holder
        ? [{ type: "play", step, card, row, claim: claimFor(holder, inner, outer, random) }]
        : [];
    }),
  );
  return shuffled(plays, random)[0] ?? { type: "pass", step, swap: hand.slice(0, MOST_SWAPPED) };
}

export function bot(view: GameView<Party>, _: Seat, random: Random): Move | null {
  const { step, picks, picked } = view.table;
  if (picks > 0 && (!picked || view.table.isStillPicking))
    return { type: "vote", step, picks: favourites(view, random) };
  return view.legal.includes("play") && !view.table.choice ? choice(view, random) : null;
}
