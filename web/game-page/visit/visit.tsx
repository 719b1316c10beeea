import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/game";
import type { LogEntry, View } from "../../../shared/api/answers.ts";
import { KEYS } from "../../client/keys.ts";
import type { Outbox } from "../../client/outbox.ts";
import { useRemembered } from "../../client/storage.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { lazy, preload } from "../../ui/lazy.tsx";
import type { Highlight } from "../contract.ts";
import { hasCompany, holdingUp, isSeated, needsYou, roleOf } from "../people/people.ts";
import { EmojiScene, Screen } from "../screen.tsx";
import { useSession } from "../session.ts";
import { laughHighlight } from "../talk/laughed-at.ts";
import { isInLastWeek, questionsOf, standstillOf, usePinNews } from "./interruptions.ts";
import { useNews } from "./news.ts";

const AfterMove = lazy(() => import("./after-move.tsx"));
const Lobby = lazy(() => import("./lobby.tsx"));
const Ballots = lazy(() => import("../people/ballots.tsx"));
const Vouch = lazy(() => import("../people/vouch.tsx"));
const HoldUp = lazy(() => import("../people/hold-up.tsx"));
const PinNews = lazy(() => import("./pin-news.tsx"));
const StandstillScreen = lazy(() => import("./standstill.tsx"));
const LastWeek = lazy(() => import("./last-week.tsx"));
const IntroScreen = lazy(() => import("./intro.tsx"));
const Rematch = lazy(() => import("../result/rematch.tsx"));

export type VisitProps = {
  send: Outbox["send"];
  /** The view that answered this player's last move or nudge, until they have moved on. */
  moved: View | null;
  setMoved(view: View | null): void;

  nudge(): void;

  landOn?: string;
  /** A further link for the foot of the table. */
  extra?: ComponentChildren;
};

function waitsOnOthers(view: View): boolean {
  return !needsYou(view) && holdingUp(view).some((seat) => roleOf(view, seat) !== "bot");
}

function canNudge(view: View): boolean {
  return isSeated(view) && waitsOnOthers(view) && view.now >= (view.yours?.nudgeAt ?? Infinity);
}

/** Whether the game now waits on other people, and nothing has happened since the move. */
function isWorthTelling(view: View, moved: View): boolean {
  return waitsOnOthers(view) && moved.news.at(-1)?.n === view.news.at(-1)?.n;
}

/** The request is over, so its own screen can't say this. */
function wrongPickHighlight(event: LogEntry, { you }: View): Highlight | null {
  const { type, seat, isWrongPick } = event as LogEntry<{
    type: string;
    seat: number;
    isWrongPick?: boolean;
  }>;
  if (type !== "seatDenied" || seat !== you || !isWrongPick) return null;
  const picture = (
    <EmojiScene emoji="🙈">
      <p>{text.wrongPickWhy()}</p>
    </EmojiScene>
  );
  return { title: text.wrongPick(), picture };
}

type HighlightProps = Highlight & { about: number; next(): void; skip?: false | (() => void) };

/** Something that happened, shown once. It can `skip` others that are waiting behind it. */
function HighlightScreen(props: HighlightProps): VNode {
  const { title, hint, picture, actions, about, next, skip } = props;
  const foot = (
    <>
      <Answers key={about}>
        {actions}
        <Button onClick={next}>{skip ? text.next() : text.carryOn()}</Button>
      </Answers>
      {skip && (
        <Button look="link" onClick={skip}>
          {text.skipAll()}
        </Button>
      )}
    </>
  );
  return (
    <Screen
      name={`news-${about} highlight`}
      title={title}
      hint={hint}
      untimed
      mayBeLong
      foot={foot}
    >
      {picture}
    </Screen>
  );
}

/** Chooses the one screen that is shown: what happened, what is asked, and then the game. */
export function Visit(props: VisitProps): VNode {
  const { moved, setMoved } = props;
  const { view, screens, code, open, isShared, isOwn } = useSession();
  const highlightOf = (event: LogEntry): Highlight | null =>
    event.source === "game"
      ? screens.highlightOf(event, view)
      : (laughHighlight(event, view, screens) ?? wrongPickHighlight(event, view));
  const news = useNews(view, (event) => highlightOf(event) !== null);
  useEffect(() => {
    AfterMove.preload();
    preload(code.scenes);
  }, []);
  const [isBusy, setBusy] = useState(false);
  const [knowsGame, setKnowsGame] = useRemembered(KEYS.hintKnown(`intro-${view.game}`));
  // In a table's first game, whoever is up learns from their own screen, or from their friends.
  const [mayNeedIntro] = useState(
    () =>
      news.isFirstVisit &&
      view.status === "playing" &&
      (!needsYou(view) || view.series.games > 0 || !hasCompany(view)),
  );
  const hasNoHand = ["gone", "spectator"].includes(`${roleOf(view)}`);
  const isNewToGame = !knowsGame && !view.yours?.hasMoved && !view.yours?.knowsGame && !hasNoHand;
  const putPinNewsAway = usePinNews(view);
  const [seeksQuestions, setSeeksQuestions] = useState(props.landOn === "question");
  const [isWarned, setIsWarned] = useState(false);
  const questions = questionsOf(view);
  const standstill = standstillOf(view);
  const [putAway, setPutAway] = useState(() =>
    questions.filter(({ isYours }) => !isYours).map(({ name }) => name),
  );
  const asked = questions.map(({ name }) => name);
  // What has been settled can come up again.
  useLayoutEffect(
    () =>
      setPutAway((names) => names.filter((name) => asked.includes(name) || name === standstill)),
    [view],
  );

  function seeQuestions(): void {
    setSeeksQuestions(true);
    setPutAway([]);
  }

  const missed = view.status === "playing" && screens.catchUp?.(news.missed, view);
  // What wasn't worth a screen on arrival must not become one later.
  useLayoutEffect(() => void (missed || news.catchUp()), [news.missed.length]);

  const isWaiting = !needsYou(view) && !!view.table && isSeated(view) && hasCompany(view);
  const offersAlerts = isWaiting && !isShared && view.yours?.notices !== "on";
  const questionsLink = questions.length > 0 && (
    <Button look="link" onClick={seeQuestions}>
      {text.questions({ count: questions.length })}
    </Button>
  );
  const mayBeHeldUp = view.seats.some(({ vacant, lateAt }) => vacant || lateAt !== null);
  const links = (
    <>
      {mayBeHeldUp && !isShared && isSeated(view) && <HoldUp />}
      {standstill && (
        <Button
          look="link"
          onClick={() => setPutAway(putAway.filter((name) => name !== standstill))}
        >
          {text.standstill({ why: standstill })}
        </Button>
      )}
      {questionsLink}
      {!isShared && canNudge(view) && (
        <Button look="link" onClick={props.nudge}>
          {text.nudge()}
        </Button>
      )}
      {offersAlerts && (
        <Button look="link" onClick={() => open("alerts")}>
          {view.yours?.notices === "off" ? text.tellMe() : text.fixAlerts()}
        </Button>
      )}
      {props.extra}
    </>
  );

  function screenBeforeTheGame(): VNode | null {
    if (isInLastWeek(view) && !isWarned) return <LastWeek done={() => setIsWarned(true)} />;
    const [event, ...later] = news.unseen;
    const highlight = event && highlightOf(event);
    const skip = (): void => {
      news.markSeen(view.logLength);
      news.catchUp();
    };
    if (highlight) {
      const hasMore = later.length > 0 || !!missed;
      const next = (): void => news.markSeen(event.n);
      return <HighlightScreen {...highlight} about={event.n} next={next} skip={hasMore && skip} />;
    }
    if (missed)
      return (
        <HighlightScreen title={text.since()} picture={missed} about={0} next={news.catchUp} />
      );
    const question = questions.find(
      ({ name, isQuiet }) => !putAway.includes(name) && (seeksQuestions || !isQuiet),
    );
    if (question?.request) {
      const done = (): void => setPutAway([...putAway, question.name]);
      return <Vouch key={question.name} request={question.request} done={done} />;
    }
    if (question) return <Ballots done={() => setPutAway([...putAway, ...asked])} />;
    if (isOwn && putPinNewsAway) return <PinNews done={putPinNewsAway} />;
    if (standstill && !putAway.includes(standstill)) {
      const wake = (): void => props.send({ type: "wake" }, "");
      const seeTable = (): void => setPutAway([...putAway, standstill]);
      return <StandstillScreen why={standstill} wake={wake} seeTable={seeTable} />;
    }
    if (isShared) return null;
    if (mayNeedIntro && isNewToGame && view.waitingOn.length > 0) {
      return <IntroScreen done={() => setKnowsGame(true)} />;
    }
    if (!moved || !isWorthTelling(view, moved)) return null;
    return <AfterMove moved={moved} done={() => setMoved(null)} />;
  }

  const before = !isBusy && screenBeforeTheGame();
  if (before) return before;
  if (!view.table) return <Lobby>{links}</Lobby>;
  return (
    <screens.Current
      view={view}
      newAfter={news.newAfter}
      isFirstVisit={news.isFirstVisit}
      landOn={props.landOn}
      send={props.send}
      setBusy={setBusy}
    >
      {view.status === "over" ? (
        <Rematch>
          {questionsLink}
          {props.extra}
        </Rematch>
      ) : (
        links
      )}
    </screens.Current>
  );
}
