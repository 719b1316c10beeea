import type { VNode } from "preact";
import { type GameSession, useRequest } from "../client/request.ts";
import { goToSeat } from "../client/seat.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { isSeated } from "./screen.ts";

export default function Rematch({ shared, ...session }: GameSession & { shared?: boolean }): VNode {
  const { view } = session;
  const { ask, fault } = useRequest(session);
  const mayAsk = !shared && isSeated(view);
  return (
    <>
      <ErrorNote text={fault} />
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
