import { waitingOn } from "../../shared/games/contract.ts";
import { linkAlbum } from "./album.ts";
import { countBallots } from "./ballots.ts";
import { planBots } from "./bots.ts";
import { keepTime } from "./clocks.ts";
import { noteOwnNews } from "./news.ts";
import { type Change, contextOf, statusOf, waitsOf } from "./record.ts";
import { countSeatRequests } from "./way-back/vouching.ts";

/** Brings all that follows from a change up to date, just before it is stored. */
export function deriveEffects(change: Change): void {
  const { record, now } = change;
  countBallots(change);
  countSeatRequests(change);
  if (statusOf(record) === "over")
    Object.assign(record, { asleep: false, paused: false, endedAt: record.endedAt ?? now });
  keepTime(change);

  const awaited = waitingOn(waitsOf(record));
  for (const [seat, occupant] of record.seats.entries()) {
    if (awaited.includes(seat)) occupant.awaitedSince ??= contextOf(record, now).now;
    else if (!record.paused) occupant.awaitedSince = null;
  }
  planBots(change);
  noteOwnNews(change);
  linkAlbum(change);
}
