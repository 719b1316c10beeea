import { at } from "../../../shared/base/lists.ts";
import {
  judgedCards,
  type Placed,
  type Placing,
  withCard,
} from "../../../shared/nouns/sentence.ts";
import { KEYS, type Key, type PartyChoices } from "../../client/keys.ts";
import { remember, useRemembered } from "../../client/storage.ts";
import type { PartyView } from "./types.ts";

export type Draft = PartyChoices & {
  key: Key<PartyChoices>;
  /** Set once both a card and a row are chosen: the play, and the pair that it would make. */
  play?: Placing & { row: number; pair: Placed[] };
  /** A step closed while this player was writing. */
  wasOvertaken: boolean;
  change(choices: Partial<PartyChoices>): void;
};

/** What has been chosen in this step. From an earlier one, only the typed claim is kept. */
export function useDraft(view: PartyView): Draft {
  const key = KEYS.partyDraft(view);
  const [stored] = useRemembered(key);
  const { step, end, hand, articles, placed } = view.table;
  const choices: PartyChoices = stored?.step === step ? stored : { step, claim: stored?.claim };
  const change = (more: Partial<PartyChoices>): void => remember(key, { ...choices, ...more });
  const draft = { ...choices, key, change, wasOvertaken: stored?.step !== step && !!stored?.claim };
  const { card, row } = choices;
  if (!card || !hand.includes(card) || row === undefined || !end || view.you === null) return draft;
  const cards = at(placed, row);
  const placing: Placing = {
    card,
    seat: view.you,
    end,
    modifier: choices.modifier ?? at(articles, hand.indexOf(card)),
    neighbourModifier: choices.neighbourModifier ?? at(cards, end === "small" ? 0 : -1).modifier,
    preposition: choices.preposition ?? "in",
  };
  return {
    ...draft,
    play: { ...placing, row, pair: judgedCards(withCard(cards, placing), end, false) },
  };
}
