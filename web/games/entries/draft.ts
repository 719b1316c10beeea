import { at } from "../../../shared/base/lists.ts";
import {
  judgedCards,
  type Placed,
  type Placing,
  withCard,
} from "../../../shared/nouns/sentence.ts";
import { type Key, ofSeat } from "../../client/keys.ts";
import { remember, useRemembered } from "../../client/storage.ts";
import { changed, type NounDraft, placingOf } from "../nouns/draft.ts";
import type { EntriesView } from "./types.ts";

/** What a player has chosen so far in one step. */
type SavedDraft = NounDraft & {
  step: number;
  row?: number;
  /** The card is a `word` that its player writes. */
  isBlank?: boolean;
  word?: string;
  picks?: number[];
  laughs?: number[];
};

export type Draft = SavedDraft & {
  key: Key<SavedDraft>;
  /** Set once both a card and a row are chosen: the play, and the pair that it would make. */
  play?: Placing & { row: number; pair: Placed[] };
  /** A step closed while this player was writing. */
  wasOvertaken: boolean;
  /** The card that was chosen in an earlier step, and never sent. */
  unplayed?: string;
  change(choices: Partial<SavedDraft>): void;
};

/** What has been chosen in this step. From an earlier one, only the claims are kept. */
export function useDraft(view: EntriesView): Draft {
  const key = ofSeat<SavedDraft>("partyDraft")(view);
  const [stored] = useRemembered(key);
  const { step, end, hand, placed, choice } = view.table;
  const isCurrent = stored?.step === step;
  const { claim, otherClaims } = changed<NounDraft>(stored ?? {}, { card: undefined });
  const choices: SavedDraft = isCurrent ? stored : { step, claim, otherClaims };
  const played = choice?.type === "play" && choice.card === choices.card ? choice : undefined;
  const draft = {
    ...choices,
    key,
    claim: choices.claim ?? played?.claim,
    swap: choices.swap ?? choice?.swap,
    wasOvertaken: !isCurrent && !!stored?.claim && hand.includes(stored.card ?? ""),
    unplayed: !isCurrent && stored?.row !== undefined ? stored.card : undefined,
    change: (more: Partial<SavedDraft>) => remember(key, changed(choices, more)),
  };
  const { card, row, isBlank } = choices;
  if (!card || !(isBlank || hand.includes(card)) || row === undefined || !end || view.you === null)
    return draft;
  const cards = at(placed, row);
  const placing = placingOf(view.table, cards, choices, { card, seat: view.you, end });
  const pair = judgedCards(withCard(cards, placing), end, false);
  return { ...draft, play: { ...placing, row, pair } };
}
