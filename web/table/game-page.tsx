import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../shared/link.ts";
import type { View } from "../../shared/protocol.ts";
import { GAMES } from "../games.ts";
import { Button } from "../ui/button.tsx";
import { lazy, NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Header, Page } from "../ui/page.tsx";
import { Banner } from "./banner.tsx";
import type { Live } from "./live.ts";
import type { Tab } from "./menu.tsx";
import { News, useNews } from "./news.tsx";
import { useOutbox } from "./outbox.ts";
import type { Screen } from "./screen.ts";
import { Seats } from "./seats.tsx";
import { TellTheGroup } from "./tell-the-group.tsx";
import "./table.css";

const Menu = lazy(() => import("./menu.tsx"));
const Problem = lazy(() => import("../pages/problem.tsx"));

type Props = {
  link: Link;
  live: Live;
  show(view: View): void;
  onMove(view: View): void;
  /** Shown in the dock. */
  children?: ComponentChildren;
};

export function GamePage(props: Props): VNode {
  const { view, fault, offline } = props.live;
  const screen = useLoaded(view && GAMES[view.game].screen);
  if (fault) return <Problem code={fault} id={props.link.id} />;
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

function Game(props: Props & { view: View; screen: Screen }): VNode {
  const { link, live, show, view, screen, children } = props;
  const [tab, setTab] = useState<Tab | null>(null);
  const [moved, setMoved] = useState<View | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const news = useNews(view);
  const outbox = useOutbox(link, view, {
    show,
    accepted(after) {
      setMoved(after);
      props.onMove(after);
    },
  });

  useEffect(() => {
    // The button that made the move has usually gone, and the focus with it.
    if (moved && document.activeElement === document.body) heading.current?.focus();
  }, [moved]);

  const trouble =
    outbox.state === "retrying"
      ? "No connection. Your move is safe here, and goes as soon as it can."
      : outbox.refusal || (live.offline && "No connection. Trying again…");

  return (
    <div class="game">
      <Header>
        <span class="small">{screen.goal(view)}</span>
        <button type="button" class="icon" aria-label="Menu" onClick={() => setTab("game")}>
          ☰
        </button>
      </Header>
      <main aria-busy={outbox.state === "sending"}>
        <div class="lead">
          <Seats view={view} screen={screen} />
          <Banner view={view} screen={screen} skew={live.skew} heading={heading}>
            {view.legal.includes("wake") && (
              <Button look="plain" onClick={() => outbox.send({ type: "wake" })}>
                Wake it up
              </Button>
            )}
            {moved && !view.asleep && <TellTheGroup view={view} moved={moved} />}
          </Banner>
        </div>
        <News
          {...news}
          onTable={(event) => screen.shows(event, view)}
          onLog={() => setTab("log")}
        />
        <screen.Table view={view} link={link} news={news.events} send={outbox.send}>
          {trouble && (
            <p class="note bad" role="alert">
              {trouble}
            </p>
          )}
          {children}
        </screen.Table>
      </main>
      {tab && <Menu link={link} view={view} screen={screen} tab={tab} setTab={setTab} />}
    </div>
  );
}
