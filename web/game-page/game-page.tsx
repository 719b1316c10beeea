import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { type GameName, TITLES } from "../../shared/games/titles.ts";
import { KEYS } from "../client/keys.ts";
import type { Live } from "../client/live.ts";
import { useOutbox } from "../client/outbox.ts";
import { type GameSession, useRequest } from "../client/request.ts";
import { gamesPlayedHere, remember, useRemembered } from "../client/storage.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { lazy, NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Header, Page } from "../ui/page.tsx";
import { Banner } from "./banner.tsx";
import type { Tab } from "./menu/menu.tsx";
import { News, useNews } from "./news.tsx";
import { type GameCode, isSeated, needsYou, roleOf, type Screen } from "./screen.ts";
import { Seats } from "./seats.tsx";
import { Suggestions } from "./suggestions.tsx";
import { hasNewsToTell, TellTheGroup } from "./tell-the-group.tsx";
import "./game-page.css";

const Menu = lazy(() => import("./menu/menu.tsx"));
const Lobby = lazy(() => import("./lobby.tsx"));
const Ballots = lazy(() => import("./ballots.tsx"));
const Rematch = lazy(() => import("./rematch.tsx"));
const NextGame = lazy(() => import("./next-game.tsx"));

type Props = {
  link: Link;
  live: Live;
  games: Record<GameName, GameCode>;
  show(view: View): void;
  onMove(view: View): void;
  /** Everyone shares this device, so nothing is offered to one player. */
  shared?: boolean;
  /** Shown in the dock. */
  children?: ComponentChildren;
};

export function GamePage(props: Props): VNode {
  const { view, offline } = props.live;
  const screen = useLoaded(view && props.games[view.game].screen);
  if (view && screen) return <Game {...props} view={view} screen={screen} />;
  return (
    <Page title="" kind="loading">
      <h1 class="small centre">
        {offline ? "Can’t reach the game. Still trying…" : "Opening the game…"}
      </h1>
      {screen === null && <NotLoaded />}
    </Page>
  );
}

function ChatButton({ view, onClick }: { view: View; onClick(): void }): VNode {
  const [read] = useRemembered(KEYS.chatRead(view));
  const unread = view.chatCount - (read ?? 0);
  return (
    <button
      type="button"
      class="icon"
      aria-label={unread > 0 ? `Chat, ${unread} unread` : "Chat"}
      onClick={onClick}
    >
      <span aria-hidden="true" data-unread={unread > 0 ? Math.min(unread, 99) : undefined}>
        💬
      </span>
    </button>
  );
}

function canNudge(view: View): boolean {
  const isHeldUp = view.waitingOn.some((seat) => roleOf(view, seat) !== "bot");
  return isHeldUp && !needsYou(view) && view.now >= (view.yours?.nudgeAt ?? Infinity);
}

function Game(props: Props & { view: View; screen: Screen }): VNode {
  const { link, live, show, view, screen, shared, children } = props;
  const session: GameSession = { link, view, skew: live.skew, show };
  const [tab, setTab] = useState<Tab | null>(null);
  const [moved, setMoved] = useState<View | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const news = useNews(view);
  const { ask, fault } = useRequest(session);
  const outbox = useOutbox(link, view, {
    show,
    accepted(after) {
      remember(KEYS.moved(view), true);
      setMoved(after);
      props.onMove(after);
    },
  });

  useEffect(() => {
    // The button that made the move has usually gone, and the focus with it.
    if (moved && document.activeElement === document.body) heading.current?.focus();
  }, [moved]);

  // They may have no notifications, so the nudge can then be sent to the chat as well.
  async function nudge(): Promise<void> {
    const after = await ask("/nudge");
    if (after) setMoved({ ...after, news: after.news.slice(-1) });
  }

  function action(): VNode | false {
    const button = (label: string, onClick: () => void): VNode => (
      <Button look="plain" onClick={onClick}>
        {label}
      </Button>
    );
    if (!isSeated(view)) return false;
    if (view.paused) return button("Resume", () => ask("/resume"));
    if (view.legal.includes("wake")) {
      return button(view.asleep ? "Wake it up" : "I’m back", () => outbox.send({ type: "wake" }));
    }
    if (moved && hasNewsToTell(view, moved)) return <TellTheGroup view={view} moved={moved} />;
    return !shared && canNudge(view) && button("Nudge", nudge);
  }

  const trouble =
    outbox.state === "retrying"
      ? "No connection. Your move is safe here, and goes as soon as it can."
      : outbox.refusal || fault || (live.offline && "No connection. Trying again…");
  const dock = (
    <>
      <ErrorNote text={trouble} />
      {children}
      {view.status === "over" && <Rematch {...session} shared={shared} />}
    </>
  );

  return (
    <div class="game">
      <Header>
        <span class="small goal">{view.table ? screen.goal(view) : TITLES[view.game]}</span>
        <ChatButton view={view} onClick={() => setTab("chat")} />
        <button type="button" class="icon" aria-label="Menu" onClick={() => setTab("game")}>
          ☰
        </button>
      </Header>
      <main aria-busy={outbox.state === "sending"}>
        <div class="lead">
          {!!view.table && <Seats view={view} screen={screen} />}
          <Banner view={view} screen={screen} skew={live.skew} heading={heading}>
            {action()}
          </Banner>
          {(view.ballots.length > 0 || !!view.yours?.handOver.length) && <Ballots {...session} />}
          {!shared && !needsYou(view) && gamesPlayedHere().length > 1 && <NextGame view={view} />}
          {!shared && <Suggestions view={view} open={setTab} />}
        </div>
        <News
          {...news}
          onTable={(event) => !!view.table && screen.shows(event, view)}
          onLog={() => setTab("chat")}
        />
        {view.table ? (
          <screen.Table
            link={link}
            view={view}
            news={news.events}
            send={outbox.send}
            openChat={() => setTab("chat")}
          >
            {dock}
          </screen.Table>
        ) : (
          <Lobby {...session} title={TITLES[view.game]}>
            {dock}
          </Lobby>
        )}
      </main>
      {tab && (
        <Menu
          {...session}
          screen={screen}
          loadRules={props.games[view.game].rules}
          tab={tab}
          setTab={setTab}
        />
      )}
    </div>
  );
}
