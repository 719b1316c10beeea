import { at } from "../../../base/lists.ts";
import type { Random } from "../../../base/random.ts";
import type { Seat } from "../../../base/seats.ts";
import { isPlainMisfit, type Known, sureFit } from "../../../nouns/fits.ts";
import { judgedCards } from "../../../nouns/sentence.ts";
import type { Message } from "../../../text/message.ts";
import type { GameView } from "../../contract.ts";
import type { Move } from "../moves.ts";
import type { OpenCard, Pickle, Table } from "../view.ts";
import { defenceOf, sizesOf } from "./remarks.ts";
import { known, surePlays, turnMove } from "./turn.ts";

export function bot(view: GameView<Pickle>, seat: Seat, random: Random): Move | null {
  const { open, turn, held, round, toCome } = view.table;
  const isJudge = !!open?.judges.includes(seat) && open.thumbs[seat] === null;
  if (open && open.phase !== "unchallenged") {
    if (open.phase === "defence") return open.seat === seat ? answer(view, open, random) : null;
    const fits = open.defence !== "" || !objection(view, open);
    return isJudge ? { type: "vote", play: open.play, fits } : null;
  }
  if (open && isJudge) {
    // A claim may hide a pun that a bot can't follow, so it earns more trust.
    const reason = random(open.claim ? 4 : 2) === 0 && objection(view, open);
    if (reason) return { type: "challenge", play: open.play, reason };
    // The next player's move is also their thumbs up, which spares everyone a pause.
    if (turn !== seat || held) return { type: "vote", play: open.play, fits: true };
  }
  if (held) return null;
  if (turn === seat) return turnMove(view, seat, random);
  const isOut = round && toCome.includes(seat) && surePlays(view, random).length === 0;
  return isOut ? { type: "pass", round: round.number, early: true } : null;
}

/** The open card and the one that it touches, smaller first. */
function pairOf(table: Table, { judged, end }: OpenCard): [Known, Known] {
  const pair = judgedCards(judged, end, false);
  return [known(table, at(pair, 0).card), known(table, at(pair, 1).card)];
}

function objection({ table, options }: GameView<Pickle>, open: OpenCard): Message | null {
  const [inner, outer] = pairOf(table, open);
  const isInside = at(judgedCards(open.judged, open.end, false), 0).preposition === "in";
  return isInside && isPlainMisfit(inner, outer, options.physical) ? sizesOf(inner, outer) : null;
}

/** Gives in over a guess, and sometimes over a figure of speech or to several challengers. */
function answer({ table, options }: GameView<Pickle>, open: OpenCard, random: Random): Move {
  const [inner, outer] = pairOf(table, open);
  const holder = sureFit(inner, outer, options.physical);
  const wavers = holder?.figurative || open.challenges.length > 1;
  if (!holder || (wavers && random(3) === 0)) return { type: "concede", play: open.play };
  return { type: "defend", play: open.play, text: defenceOf(holder, inner, outer) };
}
