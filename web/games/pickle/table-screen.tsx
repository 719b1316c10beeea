import type { VNode } from "preact";
import text from "#text/page/pickle";
import { sameItems } from "../../../shared/base/lists.ts";
import { canWin } from "../../../shared/base/seats.ts";
import type { TurnMove } from "../../../shared/games/pickle/moves.ts";
import { MOST_EXCHANGED } from "../../../shared/games/pickle/numbers.ts";
import { cardLabel } from "../../client/nouns.ts";
import {
  nameOf,
  namesOf,
  needsYou,
  onlookerHint,
  roleOf,
  whoIs,
} from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { picturesIn } from "../nouns/cards.tsx";
import { Hand } from "../nouns/hand.tsx";
import { type Draft, spotAt } from "./draft.ts";
import { mayJudge } from "./judged-card.tsx";
import { playedAfter, Rows } from "./rows.tsx";
import type { OpenCard, PickleView, Props } from "./types.ts";

const Held = lazy(() => import("./held.tsx"));
const HandedBack = lazy(() => import("./handed-back.tsx"));

export type TableProps = Props & {
  draft: Draft;
  make(move: TurnMove): void;
  lookAtCard(): void;
};

function headingOf(view: PickleView, draft: Draft): { title: string; hint: string } {
  const { round, turn, toCome, held } = view.table;
  // The pun may not be one in this language.
  const tip = picturesIn(view, view.table.tip?.card ?? "").length > 1 ? view.table.tip : undefined;
  const isYours = turn !== null && turn === view.you && !held;
  const awaited = { names: namesOf(view, view.waitingOn), isCrowd: view.waitingOn.length > 2 };
  const whose = isYours ? text.yourTurn() : text.overTo(awaited);
  if (view.paused) return { title: text.paused(), hint: "" };
  if (draft.swap) {
    return { title: text.swapTitle(), hint: text.swapHint({ most: MOST_EXCHANGED }) };
  }
  if (round) {
    const title = text.roundTitle({ isYours });
    const leads = round.leader === view.you;
    const advice = isYours && !leads && view.table.tip;
    if (advice) return { title, hint: text.roundTip({ card: cardLabel(advice.card) }) };
    const yours = !leads ? "play" : toCome.length === 1 ? "take" : "keep";
    const others = sameItems(view.waitingOn, [round.leader]) ? "leader" : "wait";
    const ask = isYours ? yours : view.table.open && needsYou(view) ? "judge" : others;
    const names = namesOf(view, view.waitingOn);
    return { title, hint: text.roundHint({ ...whoIs(view, round.leader), ask, names }) };
  }
  if (draft.card) {
    return {
      title: text.whereTitle({ card: cardLabel(draft.card) }),
      hint:
        tip?.outer && tip.card === draft.card
          ? text.tipWhere({ holder: cardLabel(tip.outer) })
          : text.whereHint(),
    };
  }
  if (isYours)
    return { title: whose, hint: tip ? text.tip({ card: cardLabel(tip.card) }) : text.turnHint() };
  const early = held ? text.moveReady() : text.chooseEarly();
  const title =
    turn !== null && sameItems(view.waitingOn, [turn]) && turn !== view.you
      ? text.theirTurn({ who: nameOf(view, turn) })
      : whose;
  return { title: needsYou(view) ? text.cardNeedsYou() : title, hint: onlookerHint(view) ?? early };
}

type OpenCardProps = TableProps & { open: OpenCard };

/** The card that is being judged, as one line that leads to it. */
function OpenCardLine({ view, open, lookAtCard }: OpenCardProps): VNode {
  const isAccepting =
    mayJudge(view) && open.phase === "unchallenged" && view.table.turn === view.you;
  const original = view.asPlayed?.find(({ card }) => card === open.card);
  const card = cardLabel(open.card) + (original ? ` (${original.word})` : "");
  const about = { ...whoIs(view, open.seat), card };
  return (
    <button type="button" class="open-card" onClick={lookAtCard}>
      <Avatar seats={view.seats} seat={open.seat} />
      <span>
        {open.phase === "unchallenged"
          ? text.justPlayed({ ...about, isAccepting })
          : text.isChallenged(about)}
      </span>
      <b>{mayJudge(view) ? text.judgeIt() : text.look()}</b>
    </button>
  );
}

function YourHand({ view, draft }: TableProps): VNode {
  const { hand, round } = view.table;
  const { swap, spot } = draft;
  const canMove = view.legal.includes("play");

  function tap(card: string): void {
    if (swap?.includes(card)) draft.change({ swap: swap.filter((other) => other !== card) });
    else if (swap) draft.change({ swap: [...swap, card].slice(-MOST_EXCHANGED) });
    else if (round)
      draft.change({ card, modifier: undefined, spot: spotAt(view, round.row, "large") });
    else draft.change({ card: card === draft.card ? undefined : card, modifier: undefined, spot });
  }

  const pressed = swap ?? (!round && draft.card ? [draft.card] : []);
  return (
    <Hand deck={view} hand={hand} pressed={pressed} toSwap={swap} tap={canMove ? tap : undefined} />
  );
}

/** The table and your hand. */
export function TableScreen(props: TableProps): VNode {
  const { view, draft, make, newAfter, children } = props;
  const { open, round, held, turn } = view.table;
  const { swap, lostSpot } = draft;
  // Whoever has passed is not waited for in the rest of the round.
  const sitOut = view.table.toCome.at(-1) !== view.you;
  // A leader who passed early could be overtaken meanwhile, and have no answer.
  const mayPass =
    round &&
    view.legal.includes("pass") &&
    held?.type !== "pass" &&
    (turn === view.you || round.leader !== view.you);
  const { error } = useSession();
  const canPlace = view.legal.includes("play") && !swap;
  const fresh = [...playedAfter(view, newAfter).slice(-3), ...(open ? [open.card] : [])];
  const foot = (
    <>
      {lostSpot && !error ? (
        <p class="note hint" role="alert">
          {text.lostSpot({ why: lostSpot })}
        </p>
      ) : held ? (
        <Held {...props} move={held} />
      ) : (
        view.table.handedBack && <HandedBack {...props} />
      )}
      {canWin(roleOf(view)) && <YourHand {...props} />}
      {mayPass && (
        <Answers about={`${round.number} ${view.table.plays}`}>
          <Button look="plain" onClick={() => make({ type: "pass", round: round.number, sitOut })}>
            {turn === view.you ? text.pass() : text.passEarly()}
          </Button>
        </Answers>
      )}
      {swap ? (
        <Answers>
          <Button look="plain back" onClick={() => draft.change({ swap: undefined })}>
            {text.back()}
          </Button>
          <Button onClick={() => make({ type: "exchange", cards: swap })}>
            {text.swapThem({ count: swap.length })}
          </Button>
        </Answers>
      ) : (
        <div class="links">
          {view.legal.includes("exchange") && (
            <Button
              look="link"
              onClick={() => draft.change({ swap: [], card: undefined, spot: undefined })}
            >
              {text.swapInstead()}
            </Button>
          )}
          {children}
        </div>
      )}
    </>
  );
  return (
    <Screen name="table" {...headingOf(view, draft)} untimed={!!open} foot={foot}>
      {open && <OpenCardLine {...props} open={open} />}
      <Rows view={view} fresh={fresh} draft={canPlace ? draft : undefined} />
    </Screen>
  );
}
