import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isGameId, type Link, SECRET_LENGTH } from "../../../shared/api/link.ts";
import { forgetSeat, ownSecretIn, rememberOpened } from "../../client/games-here.ts";
import { KEYS } from "../../client/keys.ts";
import { type Live, PATIENCE_MS, rememberView, useLive } from "../../client/live.ts";
import { recall, remember } from "../../client/storage.ts";
import { GamePage } from "../../game-page/game-page.tsx";
import { isSeated } from "../../game-page/people/people.ts";
import { GAMES } from "../../games/list.ts";
import { lazy } from "../../ui/lazy.tsx";
import type { Door } from "./door.ts";
import { useOwnSeat } from "./own-seat.ts";
import { betterLink, goToLink, useNewestGame } from "./redirects.ts";
import type { Whose } from "./whose-link.tsx";

const ErrorPage = lazy(() => import("../error-page.tsx"));
const WayIn = lazy(() => import("./way-in.tsx"));
const Watching = lazy(() => import("./watching.tsx"));
const WhoseLink = lazy(() => import("./whose-link.tsx"));

type Props = { link: Link; landOn?: string };

/** Opens a seat link or a group link. */
export function LinkPage({ link, landOn }: Props): VNode {
  if (isGameId(link.id) && link.secret.length === SECRET_LENGTH)
    return <WholeLink link={link} landOn={landOn} />;
  return <ErrorPage code="cut_short" id={link.id} />;
}

/** Until a first view comes, the last one that this link had, if the site is slow or can't be reached. */
function useRememberedGame(link: Link, live: Live, isOwn: boolean): Live {
  const [remembered, setRemembered] = useState<Live>();
  const { view, offline } = live;
  useEffect(() => {
    if (!isOwn) return;
    if (view) return rememberView(link, view, live.skew);
    const recallIt = (): unknown =>
      import("./remembered-game.ts")
        .then(({ rememberedGame }) => rememberedGame(link))
        .then(setRemembered, () => {});
    const timer = recall(KEYS.lastSeen(link)) ? setTimeout(recallIt, offline ? 0 : PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [view, !offline, isOwn]);
  return view ? live : { ...live, ...remembered };
}

function WholeLink({ link, landOn }: Props): VNode | null {
  const [live, show] = useLive(link);
  const { view, error } = live;
  const [own] = useState(() => ownSecretIn(link.id) ?? link.secret);
  const [whose, setWhose] = useState<Whose | null>(own === link.secret ? "own" : null);
  const ownView = whose === "own" ? view : undefined;
  const hasItsLanguage = useOwnSeat(link, ownView, landOn);
  const shown = useRememberedGame(link, live, whose === "own" && !error);
  const better = betterLink(link, live);
  const mayLeave = !better && landOn !== "result" && (whose === "own" || view?.you === null);
  const isNewest = useNewestGame(link, view, mayLeave, landOn);
  const [door, setDoor] = useState<Door | null>(() =>
    landOn === "result" || (recall(KEYS.isWatching(link.id)) && !recall(KEYS.joining(link.id)))
      ? null
      : "any",
  );

  useLayoutEffect(() => {
    const name = view?.seats[view.you ?? -1]?.name;
    if (error && error.code !== "newer_format") forgetSeat(link);
    else if (name && whose) rememberOpened(link, name);
    if (view && !error) remember(KEYS.groupSecret(link.id), view.groupSecret);
    if (better && error && !recall(KEYS.seat(link.id))) {
      remember(KEYS.whyLinkStopped(link.id), error.message ?? null);
      remember(KEYS.isWatching(link.id), null);
    }
    if (better) goToLink(better, landOn);
  }, [view?.you, error, whose]);

  if (better || !hasItsLanguage || !isNewest) return null;
  if (error) return <ErrorPage {...error} {...link} />;
  if (view?.yours && !whose) return <WhoseLink view={view} own={own} decide={setWhose} />;
  const isOutside = !!view && !isSeated(view) && view.jury !== "asked";
  // Someone who has left is not shown the way in until they ask.
  const isAtDoor = isOutside && door !== null && (door !== "any" || view.you === null);
  return (
    <GamePage
      games={GAMES}
      link={link}
      landOn={landOn}
      live={shown}
      show={show}
      isOwn={whose === "own"}
      instead={isAtDoor && <WayIn door={door} setDoor={setDoor} landOn={landOn} />}
      extra={view && !isSeated(view) && <Watching setDoor={setDoor} />}
    />
  );
}
