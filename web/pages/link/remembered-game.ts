import text from "#text/page/offline";
import type { Link } from "../../../shared/api/link.ts";
import type { Live } from "../../client/live.ts";
import { lastSeenOf } from "../../client/offline/last-seen.ts";
import { GAMES } from "../../games/list.ts";
import { moment } from "../../ui/time.ts";

/** A game as it was last seen here, without whatever may have been settled since. */
export async function rememberedGame(link: Link): Promise<Live | undefined> {
  const kept = lastSeenOf(link);
  if (!kept) return undefined;
  const { view, skew } = kept;
  const now = Date.now() + skew;
  const isOverdue = now >= (view.deadline ?? Infinity);
  const { mayPrepare = () => !isOverdue } = (await GAMES[view.game].screens()).default;
  return {
    skew,
    lastSeen: text.lastSeen({ time: moment(view.now, now), isOverdue }),
    view: {
      ...view,
      legal: view.legal.filter((type) => mayPrepare(type, isOverdue)),
      deadline: isOverdue ? null : view.deadline,
      // A yes to a ballot that has closed would open it again.
      ballots: [],
      requests: [],
    },
  };
}
