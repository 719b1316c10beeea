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
import { Today } from "./question.tsx";
import type { DailyView } from "./types.ts";

const inWords = wordingWith(grammar, { typing });

type Props = { view: DailyView; word: string; choose(word: string): void; goBack(): void };

export default function BlankScreen({ view, word, choose, goBack }: Props): VNode {
  const [typed, setTyped] = useState(word);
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
        setText={setTyped}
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
