import type { VNode } from "preact";
import text from "#text/page/sentence";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { said } from "../nouns/cards.tsx";
import { jokeOn, PlayPicture } from "../nouns/joke.tsx";
import { RemarkField, remarkProblem, remarkToSend } from "../nouns/remark.tsx";
import { claimPhrases, Wording } from "../nouns/wording.tsx";
import type { Draft } from "./draft.ts";
import type { Props } from "./types.ts";

type SentenceProps = Props & { draft: Draft; play: NonNullable<Draft["play"]> };

export default function SentenceScreen({ view, draft, play, send }: SentenceProps): VNode {
  const { card, row, modifier, neighbourModifier, preposition, pair } = play;
  const { claim = "", swap } = draft;
  const problem = remarkProblem(claim, true);
  const words = { modifier, neighbourModifier, preposition, claim: remarkToSend(claim) };
  const goBack = (): void => draft.change({ row: undefined });
  useBackButton(goBack);
  const playIt = (): void =>
    send({ type: "play", step: view.table.step, card, row, ...words, swap }, said(pair), draft.key);
  const foot = (
    <>
      <RemarkField
        label={text.claim({ oneSentence: false })}
        value={claim}
        phrases={claimPhrases(view, pair)}
        problem={problem}
        onInput={(claim) => draft.change({ claim })}
      />
      <Answers>
        <Button look="plain back" onClick={goBack}>
          {text.back()}
        </Button>
        <Button onClick={() => problem || playIt()}>{text.playIt()}</Button>
      </Answers>
    </>
  );
  return (
    <Screen name="sentence" title={text.sentenceTitle()} hint={text.anonymousHint()} foot={foot}>
      <div class="felt joke">
        <PlayPicture joke={jokeOn(view, { judged: pair, card })} />
        <Wording cards={pair} end={play.end} allowOn={view.options.allowOn} change={draft.change} />
      </div>
    </Screen>
  );
}
