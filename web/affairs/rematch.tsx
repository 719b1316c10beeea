import type { VNode } from "preact";
import { type Sitting, useAsk } from "../table/ask.ts";
import { isSeated } from "../table/screen.ts";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fault.tsx";
import { goToSeat } from "./take-seat.ts";

export default function Rematch({ shared, ...sitting }: Sitting & { shared?: boolean }): VNode {
  const { view } = sitting;
  const { ask, fault } = useAsk(sitting);
  const mayAsk = !shared && isSeated(view);
  return (
    <>
      <Fault text={fault} />
      <div class="buttons">
        <a class={mayAsk ? "button plain" : "button"} href="/">
          New game
        </a>
        {mayAsk && (
          <Button onClick={async () => goToSeat(await ask("/rematch"))}>
            {view.rematch ? "Go to the rematch" : "Rematch"}
          </Button>
        )}
      </div>
    </>
  );
}
