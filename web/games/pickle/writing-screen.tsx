import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/pickle-later";
import { remember } from "../../client/storage.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { RemarkField, remarkProblem, remarkToSend } from "../nouns/remark.tsx";
import { Argument } from "./argument.tsx";
import { argumentKey, useTyped } from "./draft.ts";
import { GiveIn } from "./give-in.tsx";
import type { JudgeProps } from "./judge-screen.tsx";
import { caseOf } from "./judged-card.tsx";

function DefenceScreen({ view, open, send, seeTable }: JudgeProps): VNode {
  const key = argumentKey(view);
  const [defence, setDefence] = useTyped(view, open.play);
  const [hasTried, setHasTried] = useState(false);
  const { oneSentence } = view.options;
  const problem = remarkProblem(defence, oneSentence);
  function defend(): void {
    setHasTried(true);
    if (problem || !defence.trim()) return;
    send({ type: "defend", play: open.play, text: remarkToSend(defence) }, text.yourDefence(), key);
  }
  const foot = (
    <>
      <RemarkField
        label={text.defence({ oneSentence })}
        value={defence}
        phrases={["tinyOne", "hugeOne", "figureOfSpeech"]}
        problem={problem ?? (hasTried && !defence.trim() ? text.defenceNeeded() : null)}
        onInput={setDefence}
      />
      <Answers about={open.play}>
        <GiveIn open={open} send={(move, label) => send(move, label, key)} />
        <Button onClick={defend}>{text.defendIt()}</Button>
      </Answers>
      <Button look="link" onClick={seeTable}>
        {text.seeTable()}
      </Button>
    </>
  );
  return (
    <Screen name="defence" title={text.youAreChallenged()} hint={text.defenceHint()} foot={foot}>
      <Argument view={view} about={caseOf(view, open)} />
    </Screen>
  );
}

function ReasonScreen({ view, open, send }: JudgeProps): VNode {
  const key = argumentKey(view);
  const [reason, setReason] = useTyped(view, open.play);
  useBackButton(() => remember(key, null));
  const problem = remarkProblem(reason, false);
  const action = view.legal.includes("withdraw") ? text.sendReason() : text.challenge();
  const foot = (
    <>
      <RemarkField
        label={text.reason()}
        value={reason}
        phrases={["tooBig", "notInside", "proveIt"]}
        problem={problem}
        onInput={setReason}
      />
      <Answers>
        <Button look="plain back" onClick={() => remember(key, null)}>
          {text.back()}
        </Button>
        <Button
          look="against"
          onClick={() =>
            problem ||
            send({ type: "challenge", play: open.play, reason: remarkToSend(reason) }, action, key)
          }
        >
          {action}
        </Button>
      </Answers>
    </>
  );
  return (
    <Screen
      name="reason"
      title={text.reasonTitle()}
      hint={text.reasonHint({ who: nameOf(view, open.seat) })}
      foot={foot}
    >
      <Argument view={view} about={caseOf(view, open)} />
    </Screen>
  );
}

/** Where a challenge is given its reason, or a card its defence. */
export default function WritingScreen(props: JudgeProps): VNode {
  const Writing = props.view.legal.includes("defend") ? DefenceScreen : ReasonScreen;
  return <Writing {...props} />;
}
