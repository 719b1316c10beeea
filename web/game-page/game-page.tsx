import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/game";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { SECOND } from "../../shared/base/time.ts";
import { type GameName, gameHintedBy } from "../../shared/games/titles.ts";
import { callGame } from "../client/api.ts";
import type { Live } from "../client/live.ts";
import { useOutbox } from "../client/outbox.ts";
import { useRequest } from "../client/request.ts";
import { useStorage } from "../client/storage.ts";
import { lazy, NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import type { GameCode, GameScreens } from "./contract.ts";
import { type Session, SessionContext, type Tab } from "./session.ts";
import { TopBar } from "./top-bar.tsx";
import { Visit, type VisitProps } from "./visit/visit.tsx";
import "./game-page.css";

const Menu = lazy(() => import("./menu/menu.tsx"));
const Replay = lazy(() => import("./replay/replay.tsx"));
const Chat = lazy(() => import("./talk/chat.tsx"));

/** Where there is room for the talk beside the table. The style sheet has the same width. */
const WIDE = matchMedia("(min-width: 68rem)");

type Props = Pick<VisitProps, "extra" | "landOn"> & {
  link: Link;
  live: Live;
  games: Record<GameName, GameCode>;
  show(view: View): void;
  onMove?(view: View): void;
  isShared?: boolean;
  isOwn?: boolean;
  /** A screen to show in place of the visit, such as the way in. */
  instead?: VNode | false;
};

/** Drawing the words for a shorter wait would only make it longer. */
const SAY_OPENING_AFTER_MS = 600;

export function GamePage(props: Props): VNode | null {
  const { games, link, live } = props;
  const { view, offline } = live;
  const game = view?.game ?? gameHintedBy(link.id);
  const screens = useLoaded(game && games[game].screens);
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => void setTimeout(setIsSlow, SAY_OPENING_AFTER_MS, true), []);
  if (view && screens) return <Game {...props} view={view} screens={screens} />;
  if (!isSlow && !offline) return null;
  return (
    <Page title="" kind="loading">
      <h1 class="small centre">
        {offline ? (offline.message ?? text.unreachable()) : text.opening()}
      </h1>
      {screens === null && <NotLoaded />}
    </Page>
  );
}

/** Less than the time that the server has bots wait. */
const TELL_EVERY = 5 * SECOND;

/** A listener that asks the bots to wait while this player is in a text box. */
function useWritingSignal(link: Link, view: View): (event: Event) => void {
  const told = useRef({ at: 0, version: 0 });
  return ({ target }) => {
    const isTold =
      Date.now() < told.current.at + TELL_EVERY && told.current.version === view.version;
    const hasBots = view.status === "playing" && view.seats.some(({ role }) => role === "bot");
    if (isTold || !hasBots || !(target as Element).matches("textarea, .field")) return;
    told.current = { at: Date.now(), version: view.version };
    void callGame(link, "/writing", {});
  };
}

function useIsWide(): boolean {
  const [isWide, setIsWide] = useState(WIDE.matches);
  useLayoutEffect(() => {
    WIDE.onchange = () => setIsWide(WIDE.matches);
  }, []);
  return isWide;
}

function Game(props: Props & { view: View; screens: GameScreens }): VNode {
  const { link, live, show, view, screens, isShared = false, isOwn = false, extra } = props;
  const { skew, offline } = live;
  const [tab, setTab] = useState<Tab | null>(null);
  const [moved, setMoved] = useState<View | null>(null);
  const [landOn, setLandOn] = useState(props.landOn);
  const noteWriting = useWritingSignal(link, view);
  const isWide = useIsWide();
  const { ask, error } = useRequest(link);
  const { send, waiting, refusal } = useOutbox(link, view, {
    show,
    accepted(after) {
      setMoved(after);
      setLandOn(undefined);
      props.onMove?.(after);
    },
  });

  // They may have no notifications, so the nudge can then be sent to the chat as well.
  async function nudge(): Promise<void> {
    const after = await ask<View>("/nudge");
    if (!after) return;
    show(after);
    setMoved({ ...after, news: after.news.slice(-1) });
  }

  const session: Session = {
    link,
    view,
    skew,
    screens,
    isShared,
    isOwn,
    waiting,
    show,
    code: props.games[view.game],
    error: refusal || error || (offline && (offline.message ?? text.offline())),
    open: setTab,
  };
  useStorage();
  // Scores and talk would give away a reveal, or the end of a replay.
  const keepsSecret = tab === "replay" || (!props.instead && !!screens.hasReveal?.(view));
  const isOutside = tab !== "replay" && props.instead && !isShared;
  const visit = { send, moved, setMoved, nudge, extra, landOn };
  return (
    <SessionContext.Provider value={session}>
      <div
        class={`game ${isOutside ? "outside" : ""}`}
        onInput={noteWriting}
        onFocusIn={noteWriting}
      >
        <TopBar hasScores={!keepsSecret} lastSeen={live.lastSeen} />
        <main aria-busy={!!waiting && !waiting.error}>
          {tab === "replay" ? <Replay /> : props.instead || <Visit {...visit} />}
          <p class="unseen" aria-live="polite">
            {!keepsSecret && view.news.at(-1)?.text}
          </p>
        </main>
        {isWide && (
          <aside aria-label={text.talk()}>{tab !== "chat" && !keepsSecret && <Chat />}</aside>
        )}
        {tab && tab !== "replay" && <Menu tab={tab} />}
      </div>
    </SessionContext.Provider>
  );
}
