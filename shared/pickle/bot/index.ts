import type { Seat, Sight } from "../../game.ts";
import { at } from "../../list.ts";
import type { Random } from "../../random.ts";
import type { Pickle } from "../index.ts";
import type { Move } from "../moves.ts";
import type { OpenCard, Table } from "../view.ts";
import { judgedCards } from "../wording.ts";
import { isPlainMisfit, type Known, sureFit } from "./fits.ts";
import { defenceOf, sizesOf } from "./remarks.ts";
import { known, surePlays, turnMove } from "./turn.ts";

export function bot(sight: Sight<Pickle>, seat: Seat, random: Random): Move | null {
  const { open, turn, held, round, toCome } = sight.table;
  const isJudge = !!open?.judges.includes(seat) && open.thumbs[seat] === null;
  if (open && open.phase !== "unchallenged") {
    if (open.phase === "defence") return open.seat === seat ? answer(sight, open, random) : null;
    const fits = open.defence !== "" || !objection(sight, open);
    return isJudge ? { type: "vote", play: open.play, fits } : null;
  }
  if (open && isJudge) {
    // A claim may hide a pun that a bot can't follow, so it earns more trust.
    const reason = random(open.claim ? 4 : 2) === 0 && objection(sight, open);
    if (reason) return { type: "challenge", play: open.play, reason };
    // The next player's move is also their thumbs up, which spares everyone a pause.
    if (turn !== seat || held) return { type: "vote", play: open.play, fits: true };
  }
  if (held) return null;
  if (turn === seat) return turnMove(sight, seat, random);
  const isOut = round && toCome.includes(seat) && surePlays(sight, random).length === 0;
  return isOut ? { type: "pass", round: round.number, early: true } : null;
}

/** The open card and the one that it touches, smaller first. */
function pairOf(table: Table, { judged, end }: OpenCard): [Known, Known] {
  const pair = judgedCards(judged, end, false);
  return [known(table, at(pair, 0).card), known(table, at(pair, 1).card)];
}

function objection({ table, options }: Sight<Pickle>, open: OpenCard): string | null {
  const [inner, outer] = pairOf(table, open);
  const isInside = at(judgedCards(open.judged, open.end, false), 0).preposition === "in";
  return isInside && isPlainMisfit(inner, outer, options.physical) ? sizesOf(inner, outer) : null;
}

/** Gives in over a guess, and sometimes over a figure of speech or to several challengers. */
function answer({ table, options }: Sight<Pickle>, open: OpenCard, random: Random): Move {
  const [inner, outer] = pairOf(table, open);
  const holder = sureFit(inner, outer, options.physical);
  const wavers = holder?.figurative || open.challenges.length > 1;
  if (!holder || (wavers && random(3) === 0)) return { type: "concede", play: open.play };
  return { type: "defend", play: open.play, text: defenceOf(holder, inner, outer) };
}
