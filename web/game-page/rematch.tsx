import type { VNode } from "preact";
import text from "#text/page/table";
import { linkTo } from "../../shared/api/link.ts";
import { type GameSession, useRequest } from "../client/request.ts";
import { goToSeat } from "../client/seat.ts";
import { Answers, Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { isSeated } from "./people.ts";

export default function Rematch({ shared, ...session }: GameSession & { shared?: boolean }): VNode {
  const { view } = session;
  const { ask, fault } = useRequest(session);
  const mayAsk = !shared && isSeated(view);
  return (
    <>
      <ErrorNote text={fault} />
      <Answers>
        <a class={mayAsk || view.next ? "button plain" : "button"} href="/">
          {text.newGame()}
        </a>
        {mayAsk && (
          <Button onClick={async () => goToSeat(await ask("/rematch"))}>
            {view.rematch ? text.goToRematch() : text.rematch()}
          </Button>
        )}
        {!mayAsk && view.next && (
          <a
            class="button"
            href={linkTo(location.origin, { id: view.next.id, secret: view.next.groupSecret })}
          >
            {text.watchRematch()}
          </a>
        )}
      </Answers>
    </>
  );
}
