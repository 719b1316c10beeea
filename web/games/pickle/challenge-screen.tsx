import type { VNode } from "preact";
import judgeText from "#text/page/pickle";
import text from "#text/page/pickle-later";
import { isSeated, nameOf, namesOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { Argument } from "./argument.tsx";
import { GiveIn } from "./give-in.tsx";
import type { JudgeProps } from "./judge-screen.tsx";
import { caseOf, mayJudge } from "./judged-card.tsx";
import LaughAtPlay from "./laugh-at-play.tsx";
import type { OpenCard, PickleView } from "./types.ts";

function headingOf(view: PickleView, open: OpenCard): { title: string; hint: string } {
  if (open.phase === "defence")
    return { title: text.challenged(), hint: text.defenceComing({ who: nameOf(view, open.seat) }) };
  if (!mayJudge(view))
    return {
      title: text.voteOn(),
      hint: text.waitingFor({ names: namesOf(view, view.waitingOn) }),
    };
  const title = view.waitingOn.length === 1 ? text.yourVoteDecides() : text.yourVote();
  return { title, hint: text.voteHint() };
}

/** A good joke can still be a bad fit, so here a laugh is no thumb. */
function Verdicts({ view, open, send, writeReason }: JudgeProps): VNode {
  const { play, phase } = open;
  const thumb = open.thumbs[view.you ?? -1];
  const [fits, noWay] = [judgeText.fits(), judgeText.noWay()];
  if (view.legal.includes("concede")) return <GiveIn open={open} send={send} />;
  if (view.legal.includes("withdraw")) {
    const hasReason = open.challenges.some(({ seat, reason }) => seat === view.you && reason);
    return (
      <Answers about={`${play} withdraw`}>
        <LaughAtPlay {...open} />
        {!hasReason && (
          <Button look="plain" onClick={writeReason}>
            {text.addReason()}
          </Button>
        )}
        <Button look="plain" onClick={() => send({ type: "withdraw", play }, text.withdraw())}>
          {text.withdraw()}
        </Button>
      </Answers>
    );
  }
  const mayVote = view.legal.includes("vote");
  return (
    <Answers about={`${play} ${phase}`}>
      {phase === "vote" && mayVote && (
        <Button
          look="against"
          aria-pressed={thumb === false}
          onClick={() => send({ type: "vote", play, fits: false }, noWay)}
        >
          {noWay}
        </Button>
      )}
      {view.legal.includes("challenge") && (
        <Button look="against" onClick={writeReason}>
          {noWay}
        </Button>
      )}
      <LaughAtPlay {...open} />
      {mayVote && (
        <Button
          aria-pressed={thumb === true}
          onClick={() => send({ type: "vote", play, fits: true }, fits)}
        >
          {fits}
        </Button>
      )}
    </Answers>
  );
}

/** The argument about a card that has been challenged, and the vote on it. */
export default function ChallengeScreen(props: JudgeProps): VNode {
  const { view, open, seeTable } = props;
  const session = useSession();
  const foot = (
    <>
      <Verdicts {...props} />
      <div class="links">
        <Button look="link" onClick={seeTable}>
          {text.seeTable()}
        </Button>
        {isSeated(view) && (
          <Button look="link" onClick={() => session.open("chat")}>
            {text.haveYourSay()}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Screen name="challenge" {...headingOf(view, open)} foot={foot} mayBeLong>
      <Argument view={view} about={caseOf(view, open)} />
    </Screen>
  );
}
