import type { VNode } from "preact";
import { useState } from "preact/hooks";
import entriesText from "#text/page/entries";
import text from "#text/page/party";
import { MOST_SWAPPED } from "../../../shared/games/party/numbers.ts";
import { cardLabel } from "../../client/nouns.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import type { Draft } from "../entries/draft.ts";
import type { Again } from "../entries/step.ts";
import { Hand } from "../nouns/hand.tsx";
import { Ends, Progress, promptOf } from "./rows.tsx";
import type { Props } from "./types.ts";

type PlayProps = Props & { draft: Draft; goTo(part?: Again): void };

/** The ends of the rows, and your hand. */
export function PlayScreen({ view, draft, send, goTo }: PlayProps): VNode {
  const { step, end, choice, picked } = view.table;
  const { card, swap = [] } = draft;
  const [isSwapping, setIsSwapping] = useState(false);

  function tap(tapped: string): void {
    const others = swap.filter((other) => other !== tapped);
    const toSwap = swap.includes(tapped) ? others : [...swap, tapped].slice(-MOST_SWAPPED);
    const toPlay = tapped === card ? undefined : tapped;
    if (isSwapping) draft.change({ card: undefined, swap: toSwap });
    else draft.change({ card: toPlay, modifier: undefined, swap: others });
  }

  const pass = text.pass();
  const foot = (
    <>
      {draft.wasOvertaken && <p class="note hint">{text.overtaken()}</p>}
      <Hand
        deck={view}
        hand={view.table.hand}
        pressed={isSwapping ? swap : card ? [card] : []}
        toSwap={swap}
        tap={tap}
      />
      {isSwapping ? (
        <Answers>
          <Button look="plain" onClick={() => send({ type: "pass", step, swap }, pass, draft.key)}>
            {text.passWith({ count: swap.length })}
          </Button>
          <Button onClick={() => setIsSwapping(false)}>
            {text.playToo({ count: swap.length })}
          </Button>
        </Answers>
      ) : (
        <div class="links">
          <Button look="link" onClick={() => setIsSwapping(true)}>
            {text.swapOrPass({ count: swap.length })}
          </Button>
          {picked && (
            <Button look="link" onClick={() => goTo("vote")}>
              {entriesText.changeVote()}
            </Button>
          )}
          {choice && (
            <Button look="link" onClick={() => goTo()}>
              {entriesText.keepIt()}
            </Button>
          )}
        </div>
      )}
    </>
  );
  const hint = isSwapping
    ? text.swapHint({ most: MOST_SWAPPED })
    : card
      ? text.whereHint({ card: cardLabel(card), end: `${end}` })
      : text.playHint({ end: `${end}` });
  return (
    <Screen
      name="table"
      title={isSwapping ? text.swapTitle() : promptOf(view)}
      hint={hint}
      foot={foot}
    >
      <Progress view={view} />
      <div class={card ? "felt scene aiming" : "felt scene"}>
        <Ends
          view={view}
          chosen={draft.row}
          choose={(row) =>
            draft.change({ row: row === draft.row ? undefined : row, neighbourModifier: undefined })
          }
        />
      </div>
    </Screen>
  );
}
