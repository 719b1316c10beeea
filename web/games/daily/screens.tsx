import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import text from "#text/page/daily";
import { dayOfWeek, weekOf } from "../../../shared/games/daily/numbers.ts";
import type { Daily } from "../../../shared/games/daily/view.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { useSession } from "../../game-page/session.ts";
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
import { GuessScreen } from "./guess-screen.tsx";
import { PlayScreen } from "./play-screen.tsx";
import { markPosterSeen, unseenPoster, useGuesses } from "./seen.ts";
import type { Props } from "./types.ts";
import "./daily.css";

const SentenceScreen = lazy(() => import("../entries/sentence-screen.tsx"));
const AnswerScreen = lazy(() => import("./answer-screen.tsx"));
const DoneScreen = lazy(() => import("./done-screen.tsx"));
const ResultsScreen = lazy(() => import("./results.tsx"));
const PosterScreen = lazy(() => import("./poster-screen.tsx"));
const TooLate = lazy(() => import("./too-late.tsx"));
const Ending = lazy(() => import("./ending.tsx"));

const ENTRIES_A_PAGE = 6;

/** The week's poster, the last results, yesterday's cards to judge, and then today's question. */
function Current(props: Props): VNode {
  const { view, setBusy } = props;
  const { step, results, entries, picked, isStillPicking, choice, twist } = view.table;
  const { waiting } = useSession();
  const draft = useDraft(view);
  const [again, goTo] = useAgain(view);
  const guesses = useGuesses(view);
  useEffect(() => {
    for (const later of [AnswerScreen, SentenceScreen, DoneScreen]) later.preload();
  }, []);

  const mayPlay = view.legal.includes("play");
  const poster = unseenPoster(view);
  const isRevealing = again === "results" || hasUnseenResults(view);
  const hasToVote = !choice && (!picked || isStillPicking);
  const isVoting = mayPlay && entries.length > 0 && (hasToVote || again === "vote");
  const guess = mayPlay && guesses.next;
  const isPlaying = mayPlay && (!choice || again === "play" || !!draft.play || !!draft.isBlank);
  const isBusy = isRevealing || (isVoting ? !!draft.picks : isPlaying && !!draft.play);
  useLayoutEffect(() => setBusy(isBusy), [isBusy]);

  if (view.status === "over") return <Ending {...props} />;
  if (draft.unplayed && !waiting)
    return <TooLate card={draft.unplayed} done={() => draft.change({})} />;
  if (poster)
    return <PosterScreen view={view} week={poster} done={() => markPosterSeen(view, poster)} />;
  if (results && isRevealing) {
    const done = (): void => {
      markResultsSeen(view);
      goTo();
    };
    return <ResultsScreen key={results.step} {...{ view, results, done }} />;
  }
  const send: Props["send"] = (...move) => {
    goTo();
    props.send(...move);
  };
  if (isVoting)
    return (
      <VoteScreen
        key={step}
        {...{ view, draft, send }}
        hint={text.yesterday({ question: `${view.table.lastQuestion?.text}` })}
        perPage={ENTRIES_A_PAGE}
      />
    );
  if (guess) {
    const Step = guess.card ? AnswerScreen : GuessScreen;
    return <Step {...{ view, guess, send }} done={() => guesses.pass(guess)} />;
  }
  if (!isPlaying) return <DoneScreen {...props} goTo={goTo} guessAgain={guesses.startAgain} />;
  const { play } = draft;
  if (!play) return <PlayScreen key={step} {...{ view, draft, send }} keep={goTo} />;
  const card = draft.isBlank ? { blank: play.card } : { card: play.card };
  return (
    <SentenceScreen
      {...{ view, draft, play }}
      hint={text.twist({ twist })}
      playIt={(words, label) => send({ type: "play", step, ...card, ...words }, label, draft.key)}
    />
  );
}

export default {
  goal: ({ table: { step } }) => text.goal({ week: weekOf(step), day: dayOfWeek(step) }),
  clocks: { day: text.clock },
  score,
  highlightOf,
  laughedAt,
  hasReveal: (view) => view.status === "playing" && hasUnseenResults(view),
  Current,
} satisfies GameScreens<Daily>;
