// Following a table from one game to the next. Each game on the way checks its own secret.
import type { View } from "../../shared/api/answers.ts";
import { type Link, readLink } from "../../shared/api/link.ts";
import { callGame } from "./api.ts";
import { KEYS } from "./keys.ts";
import { recall, remember } from "./storage.ts";

/** Where a link leads in the game after its own, if anywhere. */
export async function linkToNext(link: Link, { id, next, you }: View): Promise<Link | null> {
  if (!next) return null;
  remember(KEYS.groupSecret(next.id), next.groupSecret);
  // It may have been replaced since, and then the remembered one is the good one.
  const own = recall(KEYS.seat(next.id));
  if (own) return { id: next.id, secret: own };
  if (you !== null) {
    const { body } = await callGame<{ link: string }>(link, "/rematch");
    return body ? readLink(body.link) : null;
  }
  remember(KEYS.isWatching(next.id), recall(KEYS.isWatching(id)));
  remember(KEYS.asking(next.id), recall(KEYS.asking(next.id)) ?? recall(KEYS.asking(id)));
  remember(KEYS.asking(id), null);
  return { id: next.id, secret: next.groupSecret };
}

/** Someone whom this browser doesn't know is looking for their seat, and not for an old result. */
function isDoneWith({ id, yours }: View): boolean {
  if (yours) return yours.hasSeenResult;
  return !recall(KEYS.isWatching(id)) || !!recall(KEYS.hasWatchedResult(id));
}

/** The newest game that a link leads to, short of one whose result is still to be seen. */
export async function newestLink(link: Link, view: View): Promise<Link> {
  const next = isDoneWith(view) && (await linkToNext(link, view));
  if (!next) return link;
  const { body, error } = await callGame<View>(next);
  if (body) return newestLink(next, body);
  // There, a link that has stopped is shown the way back.
  return error.code === "link_replaced" ? next : link;
}
