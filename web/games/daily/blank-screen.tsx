import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grammar } from "#grammar";
import text from "#text/page/daily-later";
import typing from "#text/typing";
import { wordProblem } from "../../../shared/nouns/own-words.ts";
import { tidy } from "../../../shared/text/player-text.ts";
import { wordingWith } from "../../../shared/text/wording.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { OneField } from "../../ui/text-fields.tsx";
import type { Draft } from "../entries/draft.ts";
import { Today } from "./question.tsx";
import type { DailyView } from "./types.ts";

const inWords = wordingWith(grammar, { typing });

type Props = { view: DailyView; draft: Draft; choose(word: string): void };

export default function BlankScreen({ view, draft, choose }: Props): VNode {
  const typed = draft.word ?? "";
  const goBack = (): void => draft.change({ isBlank: false });
  const [problem, setProblem] = useState<string | null>(null);
  useBackButton(goBack);
  function submit(): void {
    const found = wordProblem(tidy(typed));
    setProblem(found && text.badWord({ problem: inWords(found) }));
    if (!found) choose(tidy(typed));
  }
  const foot = (
    <>
      <OneField
        label={text.anyWord()}
        action={text.next()}
        text={typed}
        setText={(word) => draft.change({ word })}
        submit={submit}
        checksBlank
      />
      <ErrorNote text={problem} />
      <Button look="link" onClick={goBack}>
        {text.backToCards()}
      </Button>
    </>
  );
  return (
    <Screen name="blank" title={text.blankTitle()} hint={text.blankHint()} foot={foot}>
      <Today view={view} />
    </Screen>
  );
}
