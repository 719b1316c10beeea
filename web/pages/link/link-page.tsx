import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isGameId, type Link, linkTo, SECRET_LENGTH } from "../../../shared/api/link.ts";
import { KEYS } from "../../client/keys.ts";
import { useLive } from "../../client/live.ts";
import { recall, remember } from "../../client/storage.ts";
import { GamePage } from "../../game-page/game-page.tsx";
import { hasOpenSeat } from "../../game-page/screen.ts";
import { GAMES } from "../../games/list.ts";
import { lazy } from "../../ui/lazy.tsx";

const Problem = lazy(() => import("../problem.tsx"));
const Watching = lazy(() => import("./watching.tsx"));

/** Opens a seat link or a group link. */
export function LinkPage({ link }: { link: Link }): VNode {
  if (isGameId(link.id) && link.secret.length === SECRET_LENGTH) return <WholeLink link={link} />;
  return <Problem code="cut_short" id={link.id} />;
}

function WholeLink({ link }: { link: Link }): VNode | null {
  const [live, show] = useLive(link);
  const key = KEYS.seat(link.id);
  const own = recall(key);
  const { view, fault } = live;
  // Kept here, because the deal replaces the whole dock.
  const [hadRoom, setHadRoom] = useState(false);
  useLayoutEffect(() => setHadRoom((had) => had || (!!view && hasOpenSeat(view))), [view]);
  const hasOwnSeat = own && view?.groupSecret === link.secret;

  useLayoutEffect(() => {
    // A look at a friend's link doesn't replace this browser's seat, but a move does.
    if (view?.yours && !own) remember(key, link.secret);
    if (fault && own === link.secret) remember(key, null);
    if (hasOwnSeat) location.replace(linkTo(location.origin, { ...link, secret: own }));
  }, [view?.you, fault]);

  useLayoutEffect(() => {
    if (!view?.yours || view.yours.notices === "off" || !("PushManager" in window)) return;
    import("../../client/renew-push.ts").then(({ renewPush }) => renewPush(link)).catch(() => {});
  }, [view?.you]);

  if (fault) return <Problem code={fault} {...link} />;
  if (hasOwnSeat) return null;
  return (
    <GamePage
      games={GAMES}
      link={link}
      live={live}
      show={show}
      onMove={() => remember(key, link.secret)}
    >
      {view?.you === null && (view.status !== "over" || view.rematch) && (
        <Watching link={link} view={view} hadRoom={hadRoom} />
      )}
    </GamePage>
  );
}
