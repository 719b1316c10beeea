import type { VNode } from "preact";
import entriesText from "#text/page/entries";
import text from "#text/page/party";
import { cardLabel } from "../../client/nouns.ts";
import { fewNamesOf, onlookerHint } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Button } from "../../ui/controls.tsx";
import type { Again } from "../entries/step.ts";
import { Meanwhile } from "./meanwhile.tsx";
import { Progress } from "./rows.tsx";
import type { Props } from "./types.ts";

/** For whoever has nothing left to do in this step, or is only watching. */
export function WaitingScreen({
  view,
  goTo,
  children,
}: Props & { goTo(part: Again): void }): VNode {
  const { choice, results } = view.table;
  const { waitingOn, legal } = view;
  const title = view.paused
    ? entriesText.paused()
    : text.waitingFor({ count: waitingOn.length, names: fewNamesOf(view, waitingOn) });
  const hint = text.chosen({
    choice: `${choice?.type}`,
    card: choice?.type === "play" ? cardLabel(choice.card) : "",
  });
  const foot = (
    <div class="links">
      {legal.includes("vote") && (
        <Button look="link" onClick={() => goTo("vote")}>
          {entriesText.changeVote()}
        </Button>
      )}
      {legal.includes("play") && (
        <Button look="link" onClick={() => goTo("play")}>
          {entriesText.changeCard()}
        </Button>
      )}
      {results && (
        <Button look="link" onClick={() => goTo("results")}>
          {text.lastResults()}
        </Button>
      )}
      {children}
    </div>
  );
  return (
    <Screen name="waiting" title={title} hint={onlookerHint(view) ?? hint} foot={foot} mayBeLong>
      <Progress view={view} />
      <Meanwhile view={view} />
    </Screen>
  );
}
