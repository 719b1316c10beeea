import type { VNode } from "preact";
import { grammar } from "#grammar";
import handedBack from "#text/handedBack";
import text from "#text/page/pickle";
import { at } from "../../../shared/base/lists.ts";
import { isolated } from "../../../shared/text/message.ts";
import { KEYS } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { choicesOf, type MoveDraft } from "./draft.ts";
import type { PickleView, Props, TurnMove } from "./types.ts";

export function summaryOf(move: TurnMove): string {
  if (move.type === "pass") return move.sitOut ? text.sitOut() : text.pass();
  if (move.type === "exchange") {
    return text.swapSummary({ count: move.cards.length, cards: grammar.list(move.cards) });
  }
  const pair =
    move.end === "small" ? [move.card, at(move.onto, 0)] : [at(move.onto, -1), move.card];
  return grammar.phrase(
    pair.map((card) => ({ card, modifier: "", preposition: move.preposition })),
  );
}

/** What a held move waits for: its turn, or only the card that is being judged. */
export function heldUntil({ table: { open, toCome, ready }, you }: PickleView): string {
  const ahead = toCome.slice(0, toCome.indexOf(you ?? -1));
  const onCard = !!open && ahead.every((seat) => ready.includes(seat));
  return text.heldUntil({ onCard, card: isolated(open?.card ?? "") });
}

export function Held({
  view,
  draft,
  move,
  send,
}: Props & { draft: MoveDraft; move: TurnMove }): VNode {
  function takeBack(): void {
    if (!draft.claim) draft.change(choicesOf(move));
    send({ type: "cancel" }, text.takeBack());
  }
  return (
    <p class="note" role="status">
      <span>
        <b translate={false}>✓ {summaryOf(move)}.</b> {heldUntil(view)}
      </span>
      <Button look="link" onClick={takeBack}>
        {text.takeBack()}
      </Button>
    </p>
  );
}

export function HandedBack({ view, draft }: { view: PickleView; draft: MoveDraft }): VNode | null {
  const [dismissed, dismiss] = useRemembered(KEYS.handedBack(view));
  if (!view.table.handedBack) return null;
  const { move, why, cause } = view.table.handedBack;
  const signature = JSON.stringify({ move, why });
  if (dismissed === signature) return null;
  function takeUp(): void {
    if (!draft.claim) draft.change(choicesOf(move));
    dismiss(signature);
  }
  return (
    <p class="note hint" role="status">
      <span>
        <b translate={false}>{summaryOf(move)}.</b> {handedBack.because({ cause })}
      </span>
      <Button look="link" onClick={takeUp}>
        {text.ok()}
      </Button>
    </p>
  );
}
