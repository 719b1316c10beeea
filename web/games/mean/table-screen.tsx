import type { VNode } from "preact";
import text from "#text/page/mean";
import { reach, some } from "../../../shared/games/mean/card-names.ts";
import { countOf } from "../../../shared/games/mean/cards.ts";
import { isSeated, nameOf, needsYou, onlookerHint } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Answers, Button, Tick } from "../../ui/controls.tsx";
import { blowOf, DoneToYou } from "./done-to-you.tsx";
import type { Draft } from "./draft.ts";
import { Face, named } from "./face.tsx";
import { Felt } from "./play-area.tsx";
import type { MeanView, Props } from "./types.ts";

const STACKS_IN_A_ROW = 6;

type TableProps = Props & { draft: Draft };

function headingOf(view: MeanView): { title: string; hint: string } {
  const { turn, owed, direction, playArea } = view.table;
  if (view.paused) return { title: text.paused(), hint: "" };
  if (!needsYou(view)) {
    const title = text.theirTurn({ who: nameOf(view, turn ?? 0) });
    return { title, hint: onlookerHint(view) ?? text.goal() };
  }
  const canPlay = view.legal.includes("play");
  if (owed) {
    return {
      title: text.youOwe({ owed }),
      hint: canPlay ? text.passItOn() : text.pickPiles(),
    };
  }
  const top = playArea.at(-1);
  const need = top && direction && named(reach(top.value, direction));
  if (!canPlay) return { title: text.stuck(), hint: text.stuckHint({ need: `${need}` }) };
  return {
    title: text.yourTurn(),
    hint: need ? text.playHint({ need }) : text.firstHint({ canDraw: view.table.drawDeck > 0 }),
  };
}

/** Equal cards share a stack, so that the largest hand is thirteen buttons. */
function Hand({ view, draft }: TableProps): VNode {
  const { hand, playable } = view.table;
  return (
    <ul
      class={needsYou(view) ? "cluster stacks choosing" : "cluster stacks"}
      aria-label={text.yourHand()}
    >
      {[...new Set(hand)].map((card) => {
        const count = countOf(hand, card);
        const canPlay = view.legal.includes("play") && playable.some((way) => way.card === card);
        return (
          <li key={card}>
            <button
              type="button"
              class="pick"
              aria-disabled={!canPlay}
              onClick={() => canPlay && draft.restart({ card })}
            >
              <Face card={card} />
              {count > 1 && (
                <i key={count} aria-hidden="true">
                  ×{count}
                </i>
              )}
              <span class="unseen">{named(some(card, count))}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** The Play Area and your hand. */
export function TableScreen(props: TableProps): VNode {
  const { view, draft, send, children } = props;
  const { step, toTake, playArea, auto } = view.table;
  const take = text.take({ toTake });
  const pickUp = text.pickUp({ count: playArea.length });
  const moveForMe = text.auto();
  const isHurt = view.news.some((event) => blowOf(event, view));
  const isRoomy = new Set(view.table.hand).size <= STACKS_IN_A_ROW && !isHurt && !toTake;
  const captions = isHurt ? 0 : isRoomy && needsYou(view) ? 2 : 1;
  const foot = (
    <>
      {isSeated(view) && <Hand {...props} />}
      {view.legal.includes("take") && (
        <Answers about={step}>
          <Button
            look="against"
            onClick={() => send({ type: "take", step, piles: draft.piles }, take)}
          >
            {take}
          </Button>
        </Answers>
      )}
      {view.legal.includes("pickUp") && (
        <Answers about={step}>
          <Button look="against" onClick={() => send({ type: "pickUp", step }, pickUp)}>
            {pickUp}
          </Button>
        </Answers>
      )}
      {view.legal.includes("auto") && !needsYou(view) && (
        <Tick isSmall checked={auto} set={(on) => send({ type: "auto", on }, moveForMe)}>
          {text.autoWarning({ moveForMe })}
        </Tick>
      )}
      <div class="links">{children}</div>
    </>
  );
  return (
    <Screen name="table" {...headingOf(view)} foot={foot}>
      <DoneToYou view={view} />
      <Felt view={view} table={view.table} captions={captions} draft={draft} isRoomy={isRoomy} />
    </Screen>
  );
}
