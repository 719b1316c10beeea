import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import text from "#text/page/big-screen";
import type { LogEntry, View } from "../../../shared/api/answers.ts";
import { atScreen, BIG_SCREEN, type Link, linkTo } from "../../../shared/api/link.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { onWake } from "../../client/api.ts";
import { type Live, useLive } from "../../client/live.ts";
import type { GameScreens, Highlight, Scenes, Slide } from "../../game-page/contract.ts";
import { hasOpenSeat } from "../../game-page/people/people.ts";
import { groupLinkOf } from "../../game-page/people/sharing.ts";
import { Places, resultTitle } from "../../game-page/result/places.tsx";
import { useSlide } from "../../game-page/slides.ts";
import { GAMES } from "../../games/list.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Fitted } from "../../ui/fitted.tsx";
import { NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { useTitle } from "../../ui/page.tsx";
import { OnlyHere, opensOnlyHere } from "../../ui/share-button.tsx";
import ErrorPage from "../error-page.tsx";
import { Qr } from "../share/qr.tsx";
import { Sidebar } from "./sidebar.tsx";
import "./big-screen.css";

function useWakeLock(): void {
  useEffect(() => {
    // A lock is lost whenever the page is hidden, and plain HTTP has none.
    const hold = (): void => void navigator.wakeLock?.request("screen").catch(() => {});
    hold();
    return onWake(hold);
  }, []);
}

/** The winner has the screen for this long before a rematch may. */
const ENDING_MS = 8 * SECOND;
const MOST_CROWNED = 8;
const PLACES_IN_A_COLUMN = 5;

/** Only the latest change has its slides, so that the screen never falls behind the game. */
function showFor(view: View, scenes: Scenes): { slides: Slide[]; about?: LogEntry } {
  const events = view.news.filter(({ source }) => source === "game");
  const hasWinner = view.winners.length > 0;
  const latest = events.findLast((event) => hasWinner || scenes.slidesFor(event, view).length > 0);
  const slides = events
    .filter(({ at }) => at === latest?.at)
    .flatMap((event) => scenes.slidesFor(event, view));
  return { slides, about: latest };
}

/** While slides are on, the scores are those from before them, so as to give nothing away. */
function useScored(view: View, slidesAbout?: LogEntry): View | undefined {
  const { current: views } = useRef<{ latest?: View; scored?: View }>({});
  if (!slidesAbout) views.scored = view;
  else if (views.latest && views.latest.logLength < slidesAbout.n) views.scored = views.latest;
  views.latest = view;
  return views.scored;
}

function goToScreenOf({ id, groupSecret }: Pick<View, "id" | "groupSecret">): void {
  location.replace(atScreen(linkTo(location.origin, { id, secret: groupSecret }), BIG_SCREEN));
}

function lobbyOf(view: View): Highlight {
  const link = groupLinkOf(view);
  const picture = (
    <div class="felt scene invitation">
      <Qr text={link} label={text.qr()} />
      {opensOnlyHere(link) ? <OnlyHere link={link} /> : <p>{text.scanHint()}</p>}
    </div>
  );
  return { title: text.scan(), picture };
}

function endingOf(view: View): Highlight {
  const places = view.ranking?.places ?? [];
  const picture = (
    <div class="felt ending">
      {view.winners.length > 0 && (
        <Avatars seats={view.seats} shown={view.winners.slice(0, MOST_CROWNED)} look="winners" />
      )}
      <Fitted columns={places.length > PLACES_IN_A_COLUMN ? 2 : 1}>
        <Places view={view} places={places} />
      </Fitted>
      <p>{view.next ? text.nextIsComing() : text.rematchHint()}</p>
      {view.winners.length > 0 && <Confetti />}
    </div>
  );
  return { title: resultTitle(view), hint: view.ranking?.reason ?? undefined, picture };
}

type ShowProps = Live & { view: View; screens: GameScreens; scenes: Scenes };

function Show({ view, skew, offline, screens, scenes }: ShowProps): VNode | null {
  const { slides, about } = showFor(view, scenes);
  const usual = { lobby: lobbyOf, over: endingOf, playing: scenes.bigScreen }[view.status](view);
  const ending = view.winners.length > 0 ? [{ ...usual, ms: ENDING_MS }] : [];
  const slide = useSlide([...slides, ...ending], about?.at, skew);
  const { title, hint, picture } = slide ?? usual;
  const isRevealing = !!slide && slides.includes(slide);
  const scored = useScored(view, isRevealing ? about : undefined);
  const next = !slide && view.next;
  useLayoutEffect(() => void (next && goToScreenOf(next)), [!!next]);
  useTitle(title);
  const standstill = view.paused ? text.paused() : view.asleep && text.asleep();
  const note = offline ? (offline.message ?? text.offline()) : standstill;
  if (next) return null;
  return (
    <div class="show">
      <main>
        <p class="soft">
          {[TITLES[view.game], view.status === "playing" && screens.goal(view)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        <h1 aria-live="polite">{title}</h1>
        {hint && <p>{hint}</p>}
        {note && <p class="note hint">{note}</p>}
        {picture}
      </main>
      {(isRevealing || view.status !== "over") && (
        <Sidebar view={view} scored={scored} skew={skew} screens={screens}>
          {view.status === "playing" &&
            hasOpenSeat(view) &&
            (opensOnlyHere(groupLinkOf(view)) ? (
              <p>{text.noQr()}</p>
            ) : (
              <Qr text={groupLinkOf(view)} label={text.qr()} />
            ))}
        </Sidebar>
      )}
    </div>
  );
}

/** The group link on a television: everything public, large, and with nothing to touch. */
export default function BigScreen({ link }: { link: Link }): VNode | null {
  const [live] = useLive(link);
  const { view, error } = live;
  const code = view && GAMES[view.game];
  const screens = useLoaded(code?.screens);
  const scenes = useLoaded(code?.scenes);
  useWakeLock();
  useLayoutEffect(() => {
    document.documentElement.classList.add("big-screen");
    return () => document.documentElement.classList.remove("big-screen");
  }, []);
  // A player's own link gives way to the group's.
  const elsewhere = view && view.groupSecret !== link.secret && view;
  useLayoutEffect(() => void (elsewhere && goToScreenOf(elsewhere)), [!!elsewhere]);
  if (error) return <ErrorPage {...error} {...link} />;
  if (screens === null || scenes === null) return <NotLoaded />;
  if (!view || !screens || !scenes || elsewhere) return null;
  return <Show {...live} view={view} screens={screens} scenes={scenes} />;
}
