import type { VNode } from "preact";
import text from "#text/page/sentence";
import type { Placing } from "../../../shared/nouns/sentence.ts";
import type { Text } from "../../../shared/text/message.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { said } from "../nouns/cards.tsx";
import { JokeScene, jokeOn, PlayPicture } from "../nouns/joke.tsx";
import { RemarkField, remarkProblem, remarkToSend } from "../nouns/remark.tsx";
import { claimPhrases, Wording } from "../nouns/wording.tsx";
import type { Draft } from "./draft.ts";
import type { EntriesView } from "./types.ts";

type Words = Pick<Placing, "modifier" | "neighbourModifier" | "preposition"> & { claim: Text };

type Props = {
  view: EntriesView;
  draft: Draft;
  play: NonNullable<Draft["play"]>;
  hint?: string;
  playIt(words: Words, label: string): void;
};

export default function SentenceScreen({ view, draft, play, hint, playIt }: Props): VNode {
  const { card, modifier, neighbourModifier, preposition, pair } = play;
  const { claim = "" } = draft;
  const problem = remarkProblem(claim, true);
  const words = { modifier, neighbourModifier, preposition, claim: remarkToSend(claim) };
  const goBack = (): void => draft.change({ row: undefined });
  useBackButton(goBack);
  const joke = jokeOn(view, { judged: pair, card, claim: claim.trim() });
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
        <Button onClick={() => problem || playIt(words, said(pair))}>{text.playIt()}</Button>
      </Answers>
    </>
  );
  return (
    <Screen
      name="sentence"
      title={text.sentenceTitle()}
      hint={hint ?? text.anonymousHint()}
      foot={foot}
      sent={<JokeScene joke={joke} />}
    >
      <div class="felt joke">
        <PlayPicture joke={joke} />
        <Wording cards={pair} end={play.end} allowOn={view.options.allowOn} change={draft.change} />
      </div>
    </Screen>
  );
}
