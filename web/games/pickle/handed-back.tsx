import type { VNode } from "preact";
import handedBack from "#text/handedBack";
import text from "#text/page/pickle-later";
import { ofSeat } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import { Button } from "../../ui/controls.tsx";
import { choicesOf, type Draft } from "./draft.ts";
import { summaryOf } from "./move-summary.ts";
import type { Props } from "./types.ts";

/** The last returned move that the player has seen, as JSON. */
const dismissedKey = ofSeat<string>("handedBack");

export default function HandedBack({ view, draft }: Props & { draft: Draft }): VNode | null {
  const [dismissed, dismiss] = useRemembered(dismissedKey(view));
  if (!view.table.handedBack) return null;
  const { move, why, cause } = view.table.handedBack;
  const signature = JSON.stringify({ move, why });
  if (dismissed === signature) return null;
  function takeUp(): void {
    if (!draft.card) draft.change(choicesOf(move));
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
