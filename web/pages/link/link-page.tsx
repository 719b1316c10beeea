import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isGameId, type Link, linkTo, SECRET_LENGTH } from "../../../shared/api/link.ts";
import { useLive } from "../../client/live.ts";
import { gameKey, recall, remember } from "../../client/storage.ts";
import { GamePage } from "../../game-page/game-page.tsx";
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
  const key = gameKey(link.id, "seat");
  const own = recall<string>(key);
  const { view, fault } = live;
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

  if (hasOwnSeat) return null;
  return (
    <GamePage link={link} live={live} show={show} onMove={() => remember(key, link.secret)}>
      {view?.you === null && (view.status !== "over" || view.rematch) && (
        <Watching link={link} view={view} />
      )}
    </GamePage>
  );
}
