import { grammar } from "#grammar";
import text from "#text/page/pickle";
import { at } from "../../../shared/base/lists.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { listIn } from "../../../shared/text/grammar.ts";
import { cardLabel } from "../../client/nouns.ts";
import { said } from "../nouns/cards.tsx";
import type { TurnMove } from "./types.ts";

export function summaryOf(move: Pickle["move"] & { type: TurnMove["type"] }): string {
  if (move.type === "pass") return text.pass();
  if (move.type === "exchange") {
    return text.swapSummary({
      count: move.cards.length,
      cards: listIn(grammar, move.cards.map(cardLabel)),
    });
  }
  const pair =
    move.end === "small" ? [move.card, at(move.onto, 0)] : [at(move.onto, -1), move.card];
  return said(
    pair.map((card) => ({ card, by: null, modifier: "", preposition: move.preposition ?? "in" })),
  );
}
