import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/party";
import { at } from "../../../shared/base/lists.ts";
import type { Party } from "../../../shared/games/party/view.ts";
import { ofSeat } from "../../client/keys.ts";
import { cardLabel } from "../../client/nouns.ts";
import { recall, remember } from "../../client/storage.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { lazy } from "../../ui/lazy.tsx";
import { laughedAt } from "../nouns/laughed-at.tsx";
import { useDraft } from "./draft.ts";
import { PlayScreen } from "./play-screen.tsx";
import type { Again, PartyView, Props } from "./types.ts";
import { VoteScreen } from "./vote-screen.tsx";
import { WaitingScreen } from "./waiting-screen.tsx";
import "./party.css";

const SentenceScreen = lazy(() => import("./sentence-screen.tsx"));
const RevealScreen = lazy(() => import("./reveal.tsx"));
const Ending = lazy(() => import("./ending.tsx"));

/** The step of the latest results that have been shown. */
const revealSeenKey = ofSeat<number>("revealSeen");

function hasReveal(view: PartyView): boolean {
  const { results, joinedIn } = view.table ?? {};
  if (!results || results.step < (joinedIn ?? 0)) return false;
  return results.step > (recall(revealSeenKey(view)) ?? 0);
}

/** A joke of yours that did well in a vote whose reveal you missed. */
const highlightOf: GameScreens<Party>["highlightOf"] = (event, view) => {
  if (event.type !== "entry" || event.seat !== view.you || !event.joke) return null;
  const { step, picks, laughs = [], card, joke } = event;
  const wasMissed = step !== view.table.results?.step && step > (recall(revealSeenKey(view)) ?? 0);
  if (!wasMissed || picks + laughs.length === 0) return null;
  return {
    title: text.yoursDidWell({ card: cardLabel(card), picks }),
    ...laughedAt(joke, laughs),
  };
};

/** The last vote's results, then this step's vote, then your card. Each can be gone back to. */
function Current(props: Props): VNode {
  const { view, setBusy } = props;
  const { results, picked, isStillPicking, choice, step } = view.table;
  const draft = useDraft(view);
  const [reopened, reopen] = useState<{ step: number; part: Again }>();
  const again = reopened?.step === step ? reopened.part : undefined;
  const goTo = (part?: Again): void => reopen(part && { step, part });
  useEffect(() => {
    for (const later of [SentenceScreen, RevealScreen]) later.preload();
  }, []);
  useLayoutEffect(() => goTo(), [JSON.stringify(choice)]);

  const isRevealing = again === "results" || hasReveal(view);
  const isVoting = view.legal.includes("vote") && (!picked || isStillPicking || again === "vote");
  const isPlaying = !isVoting && view.legal.includes("play") && (!choice || again === "play");
  const isBusy = isRevealing || (isVoting ? !!draft.picks : isPlaying && !!draft.card);
  useLayoutEffect(() => setBusy(isBusy), [isBusy]);

  if (results && isRevealing) {
    const done = (): void => {
      remember(revealSeenKey(view), results.step);
      goTo();
    };
    const isAgain = again === "results";
    return <RevealScreen key={results.step} {...{ view, results, done, isAgain }} />;
  }
  if (view.status === "over") return <Ending {...props} revealAgain={() => goTo("results")} />;
  const send: Props["send"] = (...move) => {
    goTo();
    props.send(...move);
  };
  if (isVoting) return <VoteScreen {...props} send={send} draft={draft} />;
  if (!isPlaying) return <WaitingScreen {...props} goTo={goTo} />;
  if (draft.play) return <SentenceScreen {...props} send={send} draft={draft} play={draft.play} />;
  return <PlayScreen {...props} send={send} draft={draft} goTo={goTo} />;
}

export default {
  goal: ({ table }) => text.stepOf(table),
  clocks: { step: text.clock },
  score({ table }, seat) {
    const count = at(table.scores, seat);
    return { count, label: text.points({ count }) };
  },
  highlightOf,
  laughedAt,
  hasReveal,
  Current,
} satisfies GameScreens<Party>;
