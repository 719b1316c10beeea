// The steps in which a player argues in words. What they type is remembered until it has been sent.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/pickle";
import { randomId } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { nameOf } from "../../game-page/people.ts";
import { Speech, Step } from "../../game-page/step.tsx";
import { Answers, Button } from "../../ui/button.tsx";
import { Argument } from "./argument.tsx";
import { GiveIn, type JudgeProps } from "./judge-step.tsx";
import { RemarkField, remarkFault } from "./remark.tsx";
import type { PickleView } from "./types.ts";

/** Which argument the player may still make about a card. */
export function argumentDue(
  { you, legal, table: { open } }: PickleView,
  play: number,
): "defence" | "reason" | null {
  if (open?.play !== play) return null;
  if (legal.includes("defend")) return "defence";
  const hasReason = open.challenges.some(({ seat, reason }) => seat === you && reason);
  return legal.includes("challenge") && !hasReason ? "reason" : null;
}

function useTyped(view: PickleView, play: number): [string, (text: string) => void] {
  const [typed, setTyped] = useRemembered(KEYS.argument(view));
  return [typed?.play === play ? typed.text : "", (text) => setTyped({ play, text })];
}

export function ReasonStep({ view, open, send }: JudgeProps): VNode {
  const key = KEYS.argument(view);
  const [reason, setReason] = useTyped(view, open.play);
  const fault = remarkFault(reason, false);
  const action = view.legal.includes("withdraw") ? text.sendReason() : text.challenge();
  const foot = (
    <>
      <RemarkField
        label={text.reason()}
        value={reason}
        phrases={[text.tooBig(), text.notInside(), text.proveIt()]}
        fault={fault}
        onInput={setReason}
      />
      <Answers>
        <Button look="plain back" onClick={() => remember(key, null)}>
          {text.back()}
        </Button>
        <Button
          look="against"
          onClick={() => fault || send({ type: "challenge", play: open.play, reason }, action, key)}
        >
          {action}
        </Button>
      </Answers>
    </>
  );
  return (
    <Step
      name="reason"
      title={text.reasonTitle()}
      hint={text.reasonHint({ who: nameOf(view, open.seat) })}
      foot={foot}
    >
      <Argument view={view} open={open} isWriting />
    </Step>
  );
}

export function DefenceStep({ view, open, send, seeTable }: JudgeProps): VNode {
  const [defence, setDefence] = useTyped(view, open.play);
  const [hasTried, setHasTried] = useState(false);
  const { oneSentence } = view.options;
  const fault = remarkFault(defence, oneSentence);
  function defend(): void {
    setHasTried(true);
    if (fault || !defence.trim()) return;
    send(
      { type: "defend", play: open.play, text: defence },
      text.yourDefence(),
      KEYS.argument(view),
    );
  }
  const foot = (
    <>
      <RemarkField
        label={text.defence({ oneSentence })}
        value={defence}
        phrases={[text.tinyOne(), text.hugeOne(), text.figureOfSpeech()]}
        fault={fault ?? (hasTried && !defence.trim() ? text.defenceNeeded() : null)}
        onInput={setDefence}
      />
      <Answers about={open.play}>
        <GiveIn open={open} send={(move, label) => send(move, label, KEYS.argument(view))} />
        <Button onClick={defend}>{text.defendIt()}</Button>
      </Answers>
      <Button look="link" onClick={seeTable}>
        {text.seeTable()}
      </Button>
    </>
  );
  return (
    <Step name="defence" title={text.youAreChallenged()} hint={text.defenceHint()} foot={foot}>
      <Argument view={view} open={open} isWriting />
    </Step>
  );
}

/** Keeps an argument on screen when the game has moved on without it. */
export function TooLateStep({
  view,
  typed,
  openChat,
}: {
  view: PickleView;
  typed: string;
  openChat(): void;
}): VNode {
  const forget = (): void => remember(KEYS.argument(view), null);
  function moveToChat(): void {
    const begun = recall(KEYS.chat(view))?.text ?? "";
    remember(KEYS.chat(view), { text: `${begun} ${typed}`.trim(), id: randomId() });
    forget();
    openChat();
  }
  const foot = (
    <Answers>
      <Button look="plain" onClick={forget}>
        {text.neverMind()}
      </Button>
      <Button onClick={moveToChat}>{text.sayInChat()}</Button>
    </Answers>
  );
  return (
    <Step name="late" title={text.tooLate()} hint={view.news.at(-1)?.text} foot={foot} untimed>
      <ol class="talk">
        <Speech view={view} seat={view.you ?? 0} label={text.youWereWriting()}>
          {typed}
        </Speech>
      </ol>
    </Step>
  );
}
