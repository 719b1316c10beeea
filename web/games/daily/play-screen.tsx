import type { VNode } from "preact";
import text from "#text/page/daily";
import entriesText from "#text/page/entries";
import { dayOfWeek } from "../../../shared/games/daily/numbers.ts";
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
  const choose = (card: string, isBlank = false): void =>
    draft.change({ card, isBlank, row: question.row, modifier: undefined });
  if (draft.isBlank)
    return <BlankScreen view={view} draft={draft} choose={(word) => choose(word, true)} />;
  const pass = choice ? text.takeBack() : text.notToday();
  const foot = (
    <>
      <div class="in-rows">
        <Hand deck={view} hand={hand} pressed={[]} tap={choose}>
          <li>
            <button
              type="button"
              class="box blank"
              disabled={!hasBlank}
              onClick={() => draft.change({ isBlank: true })}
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
          <Button look="link" onClick={() => send({ type: "pass", step }, pass, draft.key)}>
            {pass}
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
    <Screen
      name="table"
      title={dayTitle(view)}
      hint={step > 1 && dayOfWeek(step) === 1 ? text.newWeek() : text.playHint()}
      foot={foot}
    >
      <Today view={view} />
    </Screen>
  );
}
