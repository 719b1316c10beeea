import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/pickle";
import { at } from "../../../shared/base/lists.ts";
import type { Pickle } from "../../../shared/games/pickle/view.ts";
import { useRemembered } from "../../client/storage.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { needsYou } from "../../game-page/people/people.ts";
import { lazy } from "../../ui/lazy.tsx";
import { laughedAt } from "../nouns/laughed-at.tsx";
import { argumentDue, argumentKey, type Draft, useDraft } from "./draft.ts";
import { catchUp, highlightOf, Outcome } from "./highlights.tsx";
import { type JudgeProps, JudgeScreen } from "./judge-screen.tsx";
import { type Case, caseOf, mayJudge } from "./judged-card.tsx";
import { summaryOf } from "./move-summary.ts";
import { goal } from "./rows.tsx";
import { type TableProps, TableScreen } from "./table-screen.tsx";
import type { PickleView, Props } from "./types.ts";
import "./pickle.css";

const SentenceScreen = lazy(() => import("./sentence-screen.tsx"));
const ChallengeScreen = lazy(() => import("./challenge-screen.tsx"));
const SettledScreen = lazy(() => import("./settled-screen.tsx"));
const WritingScreen = lazy(() => import("./writing-screen.tsx"));
const TooLateScreen = lazy(() => import("./too-late-screen.tsx"));
const Story = lazy(() => import("./story/story.tsx"));

/** Names the card that is being judged, in its present phase. */
function judgingOf({ table: { open } }: PickleView): string {
  return open ? `${open.play} ${open.phase}` : "";
}

function wantsJudging(view: PickleView): boolean {
  const { open } = view.table;
  if (!open || view.paused) return false;
  const isSittingOut = view.legal.includes("challenge") && !view.legal.includes("vote");
  return open.phase !== "unchallenged" || mayJudge(view) || isSittingOut;
}

/** Judging comes before your own move, unless you have begun that or looked past it. */
function Current(props: Props): VNode {
  const { view, send, setBusy, isFirstVisit, landOn } = props;
  const { open, turn, plays } = view.table;
  const judging = judgingOf(view);
  useEffect(() => {
    for (const later of [SentenceScreen, ChallengeScreen, SettledScreen, WritingScreen, Outcome])
      later.preload();
  }, []);
  const stored = useDraft(view);
  const [typed, setTyped] = useRemembered(argumentKey(view));
  const [reading, setReading] = useState<Case>();
  const [answered, setAnswered] = useState(0);
  const [hasBegun, setHasBegun] = useState(false);
  const [lookingAt, lookAt] = useState(landOn === "judge" ? open?.play : undefined);
  // A newcomer whose turn it is starts with their own cards.
  const [skipped] = useState(
    () =>
      isFirstVisit &&
      !view.yours?.hasMoved &&
      needsYou(view) &&
      turn === view.you &&
      open?.phase === "unchallenged" &&
      judging,
  );
  const draft: Draft = {
    ...stored,
    change(choices) {
      setHasBegun(true);
      stored.change({ ...choices, lookedPast: judging });
    },
  };
  const isChoosing = hasBegun && !!(draft.card || draft.spot || draft.swap || draft.lostSpot);
  const due = typed && argumentDue(view, typed.play);
  const isWriting = !!typed && (!!due || !!typed.text.trim());
  useLayoutEffect(() => {
    setBusy(view.status !== "over" && (isChoosing || isWriting));
  }, [isChoosing, isWriting, view.status]);

  const isPassedOver = judging === draft.lookedPast || judging === skipped || isChoosing;
  const isJudging =
    due === "reason" || lookingAt === open?.play || (wantsJudging(view) && !isPassedOver);
  const isReading = isJudging && open?.phase === "unchallenged" && answered !== open.play;
  const wasSettled =
    reading && reading.play !== open?.play && view.table.rows.flat().includes(reading.joke.card);
  useLayoutEffect(() => {
    if (!wasSettled) setReading(isReading ? caseOf(view, open) : undefined);
  }, [isReading, wasSettled, open?.play]);

  if (view.status === "over") return <Story {...props} />;
  const wasSent =
    typed &&
    open?.play === typed.play &&
    [open.defence, ...open.challenges.map(({ reason }) => reason)].includes(typed.text.trim());
  if (typed && isWriting && !due && !wasSent) return <TooLateScreen typed={typed.text} />;

  // Other players' thumbs can settle a card, and that mustn't take its joke away in mid-sentence.
  if (wasSettled)
    return <SettledScreen view={view} about={reading} done={() => setReading(undefined)} />;

  if (open && isJudging) {
    const judgeProps: JudgeProps = {
      ...props,
      open,
      send(...move) {
        lookAt(undefined);
        setAnswered(open.play);
        send(...move);
      },
      writeReason: () => setTyped({ play: open.play, text: "" }),
      seeTable() {
        lookAt(undefined);
        stored.change({ lookedPast: judging });
      },
    };
    const mustWrite = due === "reason" || view.legal.includes("defend");
    if (mustWrite) return <WritingScreen {...judgeProps} />;
    if (open.phase !== "unchallenged") return <ChallengeScreen {...judgeProps} />;
    return <JudgeScreen {...judgeProps} />;
  }

  const make: TableProps["make"] = (move) =>
    send({ ...move, early: turn !== view.you, seen: plays }, summaryOf(move), draft.key);
  const turnProps = { ...props, draft, make, lookAtCard: () => lookAt(open?.play) };
  return draft.play ? (
    <SentenceScreen {...turnProps} play={draft.play} />
  ) : (
    <TableScreen {...turnProps} />
  );
}

export default {
  goal,
  clocks: {
    turn: text.turnClock,
    challenge: text.challengeClock,
    defence: text.defenceClock,
    vote: text.voteClock,
  },
  score({ table }, seat) {
    const count = at(table.won, seat);
    return { count, label: text.rowsWon({ count }) };
  },
  highlightOf,
  catchUp,
  laughedAt,
  // The others may have settled a card at any moment, but a turn is kept for its player.
  mayPrepare: (type, isOverdue) =>
    ["play", "exchange", "pass"].includes(type) || (type === "defend" && !isOverdue),
  Current,
} satisfies GameScreens<Pickle>;
