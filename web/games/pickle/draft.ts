import { at } from "../../../shared/base/lists.ts";
import {
  cardAtEnd,
  type End,
  type Placed,
  type Placing,
  withCard,
} from "../../../shared/nouns/sentence.ts";
import { type Key, ofSeat } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { changed, type NounDraft, placingOf } from "../nouns/draft.ts";
import type { PickleView, TurnMove } from "./types.ts";

/** `touches` is the card that was at that end of the row when the player chose it. */
type Spot = { row: number; end: End; touches: string; round?: number };

type SavedDraft = NounDraft & {
  spot?: Spot;
  keepLastGo?: boolean;
  /** The card to be judged that the player has gone past, to the table. */
  lookedPast?: string;
};

/** A reason or defence that is being typed, and the card that it is about. */
export const argumentKey = ofSeat<{ play: number; text: string }>("argument");

/** The choices that still make sense on the table as it is now. */
export type Draft = SavedDraft & {
  key: Key<SavedDraft>;
  /** Set once both a card and a spot are chosen: the play, and the row it would make. */
  play?: Placing & { row: number; cards: Placed[] };
  /** Why the place that was chosen has gone. */
  lostSpot?: "round" | "row";
  change(choices: SavedDraft): void;
};

export function spotAt({ table }: PickleView, row: number, end: End): Spot {
  const touches = cardAtEnd(at(table.placed, row), end).card;
  return { row, end, touches, round: table.round?.number };
}

function whyLost(view: PickleView, chosen?: Spot): Draft["lostSpot"] {
  if (!chosen) return undefined;
  const now = spotAt(view, chosen.row, chosen.end);
  if (now.round && now.round !== chosen.round) return "round";
  return now.touches !== chosen.touches || now.round !== chosen.round ? "row" : undefined;
}

export function useDraft(view: PickleView): Draft {
  const key = ofSeat<SavedDraft>("draft")(view);
  const choices = useRemembered(key)[0] ?? {};
  const { hand, placed } = view.table;
  const canPlay = view.legal.includes("play");
  const card = canPlay ? hand.find((card) => card === choices.card) : undefined;
  const swap = view.legal.includes("exchange")
    ? choices.swap?.filter((card) => hand.includes(card))
    : undefined;
  const lostSpot = canPlay ? whyLost(view, choices.spot) : undefined;
  const spot = canPlay && !swap && !lostSpot ? choices.spot : undefined;
  const change = (more: SavedDraft): void => remember(key, changed(recall(key) ?? {}, more));
  const earlier = view.table.held ?? view.table.handedBack?.move;
  const claim =
    choices.claim ?? (earlier?.type === "play" && earlier.card === card ? earlier.claim : "");
  const draft: Draft = { ...choices, key, card, claim, swap, spot, lostSpot, change };
  if (!card || !spot || view.you === null) return draft;
  const row = at(placed, spot.row);
  const placing = placingOf(view.table, row, choices, { card, seat: view.you, end: spot.end });
  return { ...draft, play: { ...placing, row: spot.row, cards: withCard(row, placing) } };
}

/** The choices that made a move, so that taking it back loses none of its words. */
export function choicesOf(move: TurnMove): SavedDraft {
  if (move.type !== "play") return {};
  const { card, claim, modifier, preposition } = move;
  return { card, claim, modifier, preposition, spot: undefined };
}

/** Which argument the player may still make about a card. */
export function argumentDue(view: PickleView, play: number): "defence" | "reason" | null {
  const { you, legal } = view;
  const { open } = view.table;
  if (open?.play !== play) return null;
  if (legal.includes("defend")) return "defence";
  const hasReason = open.challenges.some(({ seat, reason }) => seat === you && reason);
  return legal.includes("challenge") && !hasReason ? "reason" : null;
}

export function useTyped(view: PickleView, play: number): [string, (text: string) => void] {
  const [typed, setTyped] = useRemembered(argumentKey(view));
  return [typed?.play === play ? typed.text : "", (text) => setTyped({ play, text })];
}
