import type { Seat } from "../../shared/base/seats.ts";
import type { Language } from "../../shared/text/languages.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { sameSecret } from "../platform/secrets.ts";
import type { GameRecord } from "./record.ts";

export const NO_SUCH_GAME = refuse("no_such_game", say("refusals.noSuchGame"));

/**
 * Whoever is asking: their link, the address that they ask from, and the language that they asked
 * for.
 */
export type Caller = { secret: string; client?: string; language?: Language };

/** Counted apart in the rate limit, so that watching can't keep anyone from their seat. */
export function asArrival(caller: Caller): Caller {
  return { ...caller, client: `${caller.client} joining` };
}

/** Someone at the table with a working link. The group link and an applicant's have no seat. */
export type Access<Record = GameRecord> = Caller & {
  record: Record;
  seat: Seat | null;
  now: number;
};

export function accessOf<R extends GameRecord>(
  record: R,
  caller: Caller,
  now: number,
): Access<R> | Refusal {
  const { secret } = caller;
  const matches = (kept: string): boolean => sameSecret(secret, kept);
  const seat = record.seats.map((occupant) => matches(occupant.secret)).indexOf(true);
  if (seat >= 0) return { ...caller, record, seat, now };
  const watchers = [record.groupSecret, ...record.applicants.map((applicant) => applicant.secret)];
  if (watchers.some(matches)) return { ...caller, record, seat: null, now };
  const old = record.oldSecrets.find((one) => matches(one.secret));
  return old
    ? refuse("link_replaced", say("refusals.linkStopped", { why: old.why }))
    : refuse("wrong_secret", say("refusals.wrongSecret"));
}

/** Lets only someone who still has a seat through. */
export function seated<R extends GameRecord>(
  access: Access<R> | Refusal,
): (Access<R> & { seat: Seat }) | Refusal {
  if (isRefusal(access)) return access;
  const { record, seat } = access;
  if (seat === null) return refuse("needs_seat", say("refusals.needsSeat"));
  const isGone = record.seats[seat]?.role === "gone";
  return isGone ? refuse("not_now", say("refusals.youLeft")) : { ...access, seat };
}
