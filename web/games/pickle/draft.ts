import { at } from "../../../shared/base/lists.ts";
import { type End, type Placed, type Placing, withCard } from "../../../shared/nouns/sentence.ts";
import { type Choices, KEYS, type Key, type Spot } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import type { PickleView, TurnMove } from "./types.ts";

/** The choices that still make sense on the table as it is now. */
export type MoveDraft = Choices & {
  key: Key<Choices>;
  /** Set once both a card and a spot are chosen: the play, and the row it would make. */
  play?: Placing & { row: number; cards: Placed[] };
  /** Why the place that was chosen has gone. */
  lostSpot?: "round" | "row";
  change(choices: Choices): void;
};

export function spotAt({ table }: PickleView, row: number, end: End): Spot {
  const touches = at(at(table.placed, row), end === "small" ? 0 : -1).card;
  return { row, end, touches, round: table.round?.number };
}

function whyLost(view: PickleView, chosen?: Spot): MoveDraft["lostSpot"] {
  if (!chosen) return undefined;
  const now = spotAt(view, chosen.row, chosen.end);
  if (now.round && now.round !== chosen.round) return "round";
  return now.touches !== chosen.touches || now.round !== chosen.round ? "row" : undefined;
}

export function useDraft(view: PickleView): MoveDraft {
  const key = KEYS.draft(view);
  const choices = useRemembered(key)[0] ?? {};
  const { hand, articles, placed } = view.table;
  const canPlay = view.legal.includes("play");
  const card = canPlay ? hand.find((card) => card === choices.card) : undefined;
  const swap = view.legal.includes("exchange")
    ? choices.swap?.filter((card) => hand.includes(card))
    : undefined;
  const lostSpot = canPlay ? whyLost(view, choices.spot) : undefined;
  const spot = canPlay && !swap && !lostSpot ? choices.spot : undefined;
  const change = (more: Choices): void => remember(key, { ...recall(key), ...more });
  const draft: MoveDraft = { ...choices, key, card, swap, spot, lostSpot, change };
  if (!card || !spot || view.you === null) return draft;
  const row = at(placed, spot.row);
  const placing: Placing = {
    card,
    seat: view.you,
    end: spot.end,
    modifier: choices.modifier ?? at(articles, hand.indexOf(card)),
    neighbourModifier: choices.neighbourModifier ?? at(row, spot.end === "small" ? 0 : -1).modifier,
    preposition: choices.preposition ?? "in",
  };
  return { ...draft, play: { ...placing, row: spot.row, cards: withCard(row, placing) } };
}

/** The choices that made a move, so that taking it back loses none of its words. */
export function choicesOf(move: TurnMove): Choices {
  if (move.type !== "play") return {};
  const { card, claim, modifier, preposition } = move;
  return { card, claim, modifier, preposition, spot: undefined };
}
