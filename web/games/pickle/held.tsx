import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import { cardLabel } from "../../client/nouns.ts";
import { Button } from "../../ui/controls.tsx";
import { choicesOf, type Draft } from "./draft.ts";
import { summaryOf } from "./move-summary.ts";
import type { PickleView, Props, TurnMove } from "./types.ts";

/** What a held move waits for: its turn, or only the card that is being judged. */
export function heldUntil({ table: { open, toCome, ready }, you }: PickleView): string {
  const ahead = toCome.slice(0, toCome.indexOf(you ?? -1));
  const onCard = !!open && ahead.every((seat) => ready.includes(seat));
  return text.heldUntil({ onCard, card: cardLabel(open?.card ?? "") });
}

export default function Held({
  view,
  draft,
  move,
  send,
}: Props & { draft: Draft; move: TurnMove }): VNode {
  function takeBack(): void {
    draft.change(choicesOf(move));
    send({ type: "cancel" }, text.takeBack());
  }
  return (
    <p class="note held" role="status">
      <span>
        <b translate={false}>✓ {summaryOf(move)}.</b> {heldUntil(view)}
      </span>
      <Button look="link" onClick={takeBack}>
        {text.takeBack()}
      </Button>
    </p>
  );
}
