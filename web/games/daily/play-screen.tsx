import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/daily";
import entriesText from "#text/page/entries";
import { Screen } from "../../game-page/screen.tsx";
import { Button } from "../../ui/controls.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { Draft } from "../entries/draft.ts";
import { Hand } from "../nouns/hand.tsx";
import { dayTitle, Today } from "./question.tsx";
import type { Props } from "./types.ts";

const BlankScreen = lazy(() => import("./blank-screen.tsx"));

type PlayProps = Pick<Props, "view" | "send"> & { draft: Draft; keep(): void };

/** Today's question, your hand, and the week's blank card. */
export function PlayScreen({ view, draft, send, keep }: PlayProps): VNode {
  const { step, hand, question, choice, hasBlank } = view.table;
  const [isWriting, setIsWriting] = useState(false);
  const choose = (card: string, isBlank = false): void =>
    draft.change({ card, isBlank, row: question.row, modifier: undefined });
  if (isWriting) {
    return (
      <BlankScreen
        view={view}
        word={(draft.isBlank && draft.card) || ""}
        choose={(word) => choose(word, true)}
        goBack={() => setIsWriting(false)}
      />
    );
  }
  const foot = (
    <>
      <div class="in-rows">
        <Hand deck={view} hand={hand} pressed={[]} tap={choose}>
          <li>
            <button
              type="button"
              class="box blank"
              disabled={!hasBlank}
              onClick={() => setIsWriting(true)}
            >
              <span class="noun">
                <i aria-hidden="true">✏️</i>
                <b>{hasBlank ? text.yourOwn() : text.nextWeek()}</b>
              </span>
            </button>
          </li>
        </Hand>
      </div>
      <div class="links">
        {choice?.type !== "pass" && (
          <Button
            look="link"
            onClick={() => send({ type: "pass", step }, text.notToday(), draft.key)}
          >
            {text.notToday()}
          </Button>
        )}
        {choice && (
          <Button look="link" onClick={keep}>
            {entriesText.keepIt()}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <Screen name="table" title={dayTitle(view)} hint={text.playHint()} foot={foot}>
      <Today view={view} />
    </Screen>
  );
}
