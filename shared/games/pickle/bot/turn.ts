import { at } from "../../../base/lists.ts";
import { type Random, shuffled } from "../../../base/random.ts";
import type { Seat } from "../../../base/seats.ts";
import { claimFor, KINDS_OF_CLAIM } from "../../../nouns/claims.ts";
import { isPlainMisfit, type Known, LABELS, reach, sureFit } from "../../../nouns/fits.ts";
import { cardAtEnd, type End } from "../../../nouns/sentence.ts";
import type { Message } from "../../../text/message.ts";
import type { GameView } from "../../contract.ts";
import type { Play, TurnMove } from "../moves.ts";
import { CARDS_FOR_A_ROUND, MOST_EXCHANGED } from "../numbers.ts";
import type { Pickle, Table } from "../view.ts";
import { bluffClaim, GUESS } from "./remarks.ts";

/** How many cards of the greatest reach a bot keeps back for Pickle Rounds. */
const SAVED = 1;

export function known({ ourWords }: Table, card: string): Known {
  return ourWords.includes(card) ? null : card;
}

function playOf(table: Table, card: string, row: number, end: End, claim: Message): Play {
  return { type: "play", card, row, end, onto: at(table.rows, row), claim, thenPass: true };
}

/** A story forbids a new meaning, and a card that makes no sense where it lies must have one. */
function endsInPun({ table, options }: GameView<Pickle>, row: string[], end: End): boolean {
  const pair = end === "small" ? row.slice(0, 2) : row.slice(-2);
  const [inner = null, outer = null] = pair.map((card) => known(table, card));
  return isPlainMisfit(inner, outer, options.physical);
}

/** Every play that the bot is sure of, in no order. */
export function surePlays(view: GameView<Pickle>, random: Random): Play[] {
  const { table, options } = view;
  const spots = table.round
    ? [{ row: table.round.row, end: "large" as const }]
    : table.rows.flatMap((_, row) => (["small", "large"] as const).map((end) => ({ row, end })));
  const plays = spots.flatMap(({ row, end }) => {
    const cards = at(table.rows, row);
    if (options.story && endsInPun(view, cards, end)) return [];
    const touched = known(table, cardAtEnd(cards, end));
    return table.hand.flatMap((card) => {
      const own = known(table, card);
      const [inner, outer] = end === "small" ? [own, touched] : [touched, own];
      const holder = sureFit(inner, outer, options.physical);
      return holder
        ? playOf(table, card, row, end, claimFor(holder, inner, outer, random(KINDS_OF_CLAIM)))
        : [];
    });
  });
  return shuffled(plays, random);
}

function reachOf({ table, options }: GameView<Pickle>, card: string): number {
  return reach(known(table, card), options.physical);
}

function roundMove(view: GameView<Pickle>, seat: Seat, random: Random): TurnMove | undefined {
  const { round, toCome } = view.table;
  const isLast = toCome.length === 1;
  if (isLast && round?.leader === seat) return undefined;
  const plays = surePlays(view, random).sort(
    (a, b) => reachOf(view, a.card) - reachOf(view, b.card),
  );
  // The last to go needs only to fit. Anyone else wants to be hard to beat.
  return plays.at(isLast ? 0 : -1);
}

function ordinaryMove(view: GameView<Pickle>, random: Random): TurnMove {
  const { table } = view;
  const isGreat = (card: string): boolean => reachOf(view, card) === 3;
  const isSaving = table.drawPile > 0 && table.hand.filter(isGreat).length <= SAVED;
  const takesLead = ({ onto, end }: Play): boolean =>
    end === "large" && onto.length === CARDS_FOR_A_ROUND - 1;
  const worth = (play: Play): number =>
    takesLead(play) ? 10 + reachOf(view, play.card) : play.onto.length - reachOf(view, play.card);
  const [best] = surePlays(view, random)
    .filter((play) => takesLead(play) || !isSaving || !isGreat(play.card))
    .sort((a, b) => worth(b) - worth(a));
  if (best) return best;

  // Swapping would bring the same cards back, and bots that sat on them would stall the game.
  const [spare] = table.hand;
  if (table.drawPile === 0 && spare !== undefined) {
    return playOf(table, spare, random(table.rows.length), "large", GUESS);
  }
  const cards = table.hand
    .filter((card) => !isGreat(card) || !isSaving)
    .sort((a, b) => reachOf(view, a) - reachOf(view, b));
  return { type: "exchange", cards: cards.slice(0, MOST_EXCHANGED) };
}

/**
 * In a `tryOut` game, the second card is the biggest misfit in the hand, for the newcomer to
 * challenge.
 */
export function bluff({ table, options }: GameView<Pickle>, voice: number): Play | undefined {
  if (!options.tryOut || table.plays !== 1) return undefined;
  const metres = (card: string): number => LABELS.get(card)?.metres ?? 0;
  const [card] = table.hand
    .filter((card) => ["beast", "fish"].includes(`${LABELS.get(card)?.kind}`))
    .sort((a, b) => metres(b) - metres(a));
  const row = table.rows.findIndex(
    (cards, row) =>
      row > 0 && cards.length === 1 && isPlainMisfit(card ?? null, at(cards, 0), false),
  );
  return card && row >= 0 ? playOf(table, card, row, "small", bluffClaim(card, voice)) : undefined;
}

export function turnMove(view: GameView<Pickle>, seat: Seat, random: Random): TurnMove {
  const { round } = view.table;
  if (!round) return ordinaryMove(view, random);
  return roundMove(view, seat, random) ?? { type: "pass", round: round.number };
}
