import {
  cardAtEnd,
  type Modifier,
  type Placed,
  type Placing,
} from "../../../shared/nouns/sentence.ts";

/** What a player has chosen so far for a move with nouns. It outlives a reload. */
export type NounDraft = Partial<Omit<Placing, "seat" | "end">> & {
  claim?: string;
  /** What was written for other cards, by card. */
  otherClaims?: [string, string][];
  /** The cards picked for a swap. */
  swap?: string[];
};

/** A draft with some choices changed. A claim stays with the card that it was written for. */
export function changed<Draft extends NounDraft>(before: Draft, choices: Partial<Draft>): Draft {
  const after = { ...before, ...choices };
  if (after.card === before.card) return after;
  const claims = new Map(before.otherClaims);
  if (before.card && before.claim !== undefined) claims.set(before.card, before.claim);
  const kept = claims.get(after.card ?? "") ?? (before.card ? undefined : before.claim);
  return { ...after, claim: choices.claim ?? kept, otherClaims: [...claims] };
}

type Dealt = { hand: string[]; articles: Modifier[] };

/** A play on a row, with the usual words wherever the player has chosen none. */
export function placingOf(
  { hand, articles }: Dealt,
  row: Placed[],
  draft: NounDraft,
  { card, seat, end }: Pick<Placing, "card" | "seat" | "end">,
): Placing {
  const { modifier = articles[hand.indexOf(card)] ?? "", preposition = "in" } = draft;
  const { neighbourModifier = cardAtEnd(row, end).modifier } = draft;
  return { card, seat, end, modifier, neighbourModifier, preposition };
}
