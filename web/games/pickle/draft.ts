import { at } from "../../../shared/base/lists.ts";
import type { Table } from "../../../shared/games/pickle/view.ts";
import {
  type End,
  type Modifier,
  type Placed,
  type Placing,
  type Preposition,
  withCard,
} from "../../../shared/nouns/sentence.ts";
import { gameKey, useRemembered } from "../../client/storage.ts";
import type { PickleView } from "./types.ts";

/** `touches` is the card that was at that end when the player chose it. */
export type Spot = { row: number; end: End; touches: string };

/** What the player has chosen so far. It outlives a reload. */
type Choices = {
  card?: string;
  spot?: Spot;
  modifier?: Modifier;
  neighbourModifier?: Modifier;
  preposition?: Preposition;
  claim?: string;
  keepLastGo?: boolean;
  /** The cards picked for a swap, while the player is swapping. */
  swap?: string[];
};

/** The choices that still make sense on the table as it is now. */
export type MoveDraft = Choices & {
  key: string;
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
  const key = gameKey(view.id, view.you, "draft");
  const [saved, save] = useRemembered<Choices>(key);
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
