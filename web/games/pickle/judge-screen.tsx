import type { VNode } from "preact";
import text from "#text/page/pickle";
import { LAUGH } from "../../../shared/api/answers.ts";
import { whoIs } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { caseOf, JudgedCard, mayJudge } from "./judged-card.tsx";
import type { OpenCard, PickleView, Props } from "./types.ts";

const LaughAtPlay = lazy(() => import("./laugh-at-play.tsx"));

export type JudgeProps = Props & { open: OpenCard; seeTable(): void; writeReason(): void };

function headingOf(view: PickleView, open: OpenCard): { title: string; hint: string } {
  if (!mayJudge(view))
    return { title: text.playedBy(whoIs(view, open.seat)), hint: text.openHint() };
  const { story, physical, allowOn } = view.options;
  const standard = text.standard({ story, physical, allowOn });
  return { title: text.doesItFit(), hint: view.table.turn === null ? text.takesRow() : standard };
}

/** A card that nobody has challenged. */
export function JudgeScreen({ view, open, send, seeTable, writeReason }: JudgeProps): VNode {
  const { play, thumbs } = open;
  const approve = (laugh: boolean) => () =>
    send({ type: "vote", play, fits: true }, text.fits(), undefined, laugh);
  const foot = (
    <>
      <Answers about={play}>
        {view.legal.includes("challenge") && (
          <Button look="against" onClick={writeReason}>
            {text.noWay()}
          </Button>
        )}
        {mayJudge(view) ? (
          <Button look="plain narrow" aria-label={text.funny()} onClick={approve(true)}>
            {LAUGH}👍
          </Button>
        ) : (
          <LaughAtPlay {...open} />
        )}
        {view.legal.includes("vote") && (
          <Button aria-pressed={thumbs[view.you ?? -1] === true} onClick={approve(false)}>
            {text.fits()}
          </Button>
        )}
      </Answers>
      <Button look="link" onClick={seeTable}>
        {text.seeTable()}
      </Button>
    </>
  );
  return (
    <Screen name="judge" {...headingOf(view, open)} foot={foot} mayBeLong>
      <JudgedCard key={play} view={view} about={caseOf(view, open)} />
    </Screen>
  );
}
