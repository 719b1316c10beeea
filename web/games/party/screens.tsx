import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import text from "#text/page/party";
import type { Party } from "../../../shared/games/party/view.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { lazy } from "../../ui/lazy.tsx";
import { useDraft } from "../entries/draft.ts";
import {
  hasUnseenResults,
  highlightOf,
  markResultsSeen,
  score,
  useAgain,
} from "../entries/step.ts";
import { VoteScreen } from "../entries/vote-screen.tsx";
import { laughedAt } from "../nouns/laughed-at.tsx";
import { PlayScreen } from "./play-screen.tsx";
import { Progress } from "./rows.tsx";
import type { Props } from "./types.ts";
import { WaitingScreen } from "./waiting-screen.tsx";
import "./party.css";

const SentenceScreen = lazy(() => import("../entries/sentence-screen.tsx"));
const Reveal = lazy(() => import("./reveal.tsx"));
const Ending = lazy(() => import("./ending.tsx"));

/** The last vote's results, then this step's vote, then your card. Each can be gone back to. */
function Current(props: Props): VNode {
  const { view, setBusy } = props;
  const { results, picked, isStillPicking, choice, step, end } = view.table;
  const draft = useDraft(view);
  const [again, goTo] = useAgain(view);
  useEffect(() => {
    for (const later of [SentenceScreen, Reveal]) later.preload();
  }, []);

  const isRevealing = again === "results" || hasUnseenResults(view);
  const isVoting = view.legal.includes("vote") && (!picked || isStillPicking || again === "vote");
  const isPlaying = !isVoting && view.legal.includes("play") && (!choice || again === "play");
  const isBusy = isRevealing || (isVoting ? !!draft.picks : isPlaying && !!draft.card);
  useLayoutEffect(() => setBusy(isBusy), [isBusy]);

  if (results && isRevealing) {
    const done = (): void => {
      markResultsSeen(view);
      goTo();
    };
    const isAgain = again === "results";
    return <Reveal key={results.step} {...{ view, results, done, isAgain }} />;
  }
  if (view.status === "over") return <Ending {...props} revealAgain={() => goTo("results")} />;
  const send: Props["send"] = (...move) => {
    goTo();
    props.send(...move);
  };
  if (isVoting) {
    return (
      <VoteScreen {...{ view, draft, send }} hint={end ? undefined : text.lastPickHint()}>
        <Progress view={view} />
      </VoteScreen>
    );
  }
  if (!isPlaying) return <WaitingScreen {...props} goTo={goTo} />;
  const { play, swap } = draft;
  if (!play) return <PlayScreen {...props} send={send} draft={draft} goTo={goTo} />;
  const { card, row } = play;
  return (
    <SentenceScreen
      {...{ view, draft, play }}
      playIt={(words, label) =>
        send({ type: "play", step, card, row, ...words, swap }, label, draft.key)
      }
    />
  );
}

export default {
  goal: ({ table }) => text.stepOf(table),
  clocks: { step: text.clock },
  score,
  highlightOf,
  laughedAt,
  hasReveal: hasUnseenResults,
  Current,
} satisfies GameScreens<Party>;
