import { at } from "../../../shared/base/lists.ts";
import type { Table } from "../../../shared/games/pickle/view.ts";
import { type End, type Placed, type Placing, withCard } from "../../../shared/nouns/sentence.ts";
import { type Choices, KEYS, type Key, type Spot } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import type { PickleView } from "./types.ts";

/** The choices that still make sense on the table as it is now. */
export type MoveDraft = Choices & {
  key: Key<Choices>;
  /** Set once both a card and a spot are chosen: the play, and the row it would make. */
  play?: Placing & { row: number; cards: Placed[] };
  change(choices: Choices): void;
};

export function endCard(row: Placed[], end: End): Placed {
  return at(row, end === "small" ? 0 : -1);
}

/** A Pickle Round has only one spot. Otherwise the chosen one holds until its end changes. */
function spotOn({ placed, round }: Table, chosen?: Spot): Spot | undefined {
  if (round) return { row: round.row, end: "large", touches: at(at(placed, round.row), -1).card };
  return chosen && endCard(at(placed, chosen.row), chosen.end).card === chosen.touches
    ? chosen
    : undefined;
}

export function useDraft(view: PickleView): MoveDraft {
  const key = KEYS.draft(view);
  const [saved, save] = useRemembered(key);
  const { hand, articles, placed } = view.table;
  const choices = saved ?? {};
  const canPlay = view.legal.includes("play");
  const card = canPlay ? hand.find((card) => card === choices.card) : undefined;
  const swap = view.legal.includes("exchange")
    ? choices.swap?.filter((card) => hand.includes(card))
    : undefined;

  const spot = canPlay && !swap ? spotOn(view.table, choices.spot) : undefined;
  const draft: MoveDraft = {
    ...choices,
    key,
    card,
    swap,
    spot,
    change: (more) => save({ ...choices, ...more }),
  };
  if (!card || !spot || view.you === null) return draft;
  const row = at(placed, spot.row);
  const placing: Placing = {
    card,
    seat: view.you,
    end: spot.end,
    modifier: choices.modifier ?? at(articles, hand.indexOf(card)),
    neighbourModifier: choices.neighbourModifier ?? endCard(row, spot.end).modifier,
    preposition: choices.preposition ?? "in",
  };
  return { ...draft, play: { ...placing, row: spot.row, cards: withCard(row, placing) } };
}
