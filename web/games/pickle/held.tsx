import type { VNode } from "preact";
import { KEYS } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { listOf, quoted } from "../../ui/english.ts";
import type { MoveDraft } from "./draft.ts";
import type { PickleView, Props, TurnMove } from "./types.ts";

const WHY_HANDED_BACK = {
  rowChanged: "that row changed",
  roundBegan: "a Pickle Round began",
  roundGone: "the Pickle Round is off",
};

function summary(move: TurnMove): string {
  if (move.type === "pass") return "Pass";
  if (move.type === "exchange") return move.cards.length ? `Swap ${listOf(move.cards)}` : "Skip";
  return move.end === "small"
    ? `${move.card} in ${move.onto[0]}`
    : `${move.onto.at(-1)} in ${move.card}`;
}

export function Held({ view, move, send }: Props & { move: TurnMove }): VNode {
  const when = view.table.turn === view.you ? "once the last card is settled" : "on your turn";
  return (
    <p class="note held" role="status">
      <span>
        <b>✓ {summary(move)}.</b> It goes {when}, and is secret until then.
      </span>
      <Button look="link" onClick={() => send({ type: "cancel" })}>
        Take back
      </Button>
    </p>
  );
}

export function HandedBack({ view, draft }: { view: PickleView; draft: MoveDraft }): VNode | null {
  const { handedBack } = view.table;
  const [dismissed, dismiss] = useRemembered(KEYS.handedBack(view));
  const signature = JSON.stringify(handedBack);
  if (!handedBack || dismissed === signature) return null;
  const { move, why } = handedBack;
  const claim = move.type === "play" && move.claim;
  function takeUp(): void {
    // Their words go back where they typed them.
    if (claim && !draft.claim) draft.change({ card: move.card, claim });
    dismiss(signature);
  }
  return (
    <p class="note hint" role="status">
      <span>
        Your move came back because {WHY_HANDED_BACK[why]}: <b>{summary(move)}</b>.{" "}
        {claim && quoted(claim)}
      </span>
      <Button look="link" onClick={takeUp}>
        OK
      </Button>
    </p>
  );
}
