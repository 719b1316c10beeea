import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../../shared/api/answers.ts";
import { atScreen, type Link, linkTo } from "../../../shared/api/link.ts";
import { KEYS } from "../../client/keys.ts";
import type { Live } from "../../client/live.ts";
import { recall } from "../../client/storage.ts";

/** Where a link gives way to another: the group's to this browser's seat, and a dead one to a live one. */
export function betterLink(link: Link, { view, error }: Live): Link | null {
  const own = recall(KEYS.seat(link.id));
  const hasStopped = error?.code === "link_replaced";
  if (own && own !== link.secret) {
    // An app on the Home Screen goes on starting at a link that has since been replaced in it.
    const isOldStart = hasStopped && navigator.standalone;
    const isForGroup = (view?.groupSecret ?? recall(KEYS.groupSecret(link.id))) === link.secret;
    return isOldStart || isForGroup ? { ...link, secret: own } : null;
  }
  const secret = hasStopped && !recall(KEYS.replacing(link)) && recall(KEYS.groupSecret(link.id));
  return secret ? { ...link, secret } : null;
}

/** Leads on to the table's newest game. False while it may yet do so. */
export function useNewestGame(
  link: Link,
  view: View | undefined,
  mayLeave: boolean,
  landOn?: string,
): boolean {
  const [stays, setStays] = useState(false);
  // Only someone who is still looking for their seat is taken along by a game that starts later.
  const isLooking = view?.you === null && !!view.next && !recall(KEYS.isWatching(link.id));
  useLayoutEffect(() => {
    if (!view) return;
    if (!view.next || !mayLeave) return setStays(true);
    import("../../client/next-game.ts")
      .then(({ newestLink }) => newestLink(link, view))
      .then((newest) => (newest === link ? setStays(true) : goToLink(newest, landOn)))
      .catch(() => setStays(true));
  }, [!view, isLooking]);
  return stays || !view?.next;
}

export function goToLink(link: Link, landOn?: string): void {
  location.replace(atScreen(linkTo(location.origin, link), landOn));
}
