import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { sameSecret } from "../platform/secrets.ts";
import type { GameRecord } from "./record.ts";

export const NO_SUCH_GAME = refuse("no_such_game", say("refusals.noSuchGame"));

/** Someone at the table with a working link. The group link and an applicant's have no seat. */
export type Access = { record: GameRecord; secret: string; seat: Seat | null; now: number };

export function accessOf(record: GameRecord, secret: string, now: number): Access | Refusal {
  const matches = (kept: string): boolean => sameSecret(secret, kept);
  const seat = record.seats.map((occupant) => matches(occupant.secret)).indexOf(true);
  if (seat >= 0) return { record, secret, seat, now };
  const watchers = [record.groupSecret, ...record.applicants.map((applicant) => applicant.secret)];
  if (watchers.some(matches)) return { record, secret, seat: null, now };
  return record.oldSecrets.some(matches)
    ? refuse("link_replaced", say("refusals.linkReplaced"))
    : refuse("wrong_secret", say("refusals.wrongSecret"));
}

/** Lets only someone who still has a seat through. */
export function seated(access: Access | Refusal): (Access & { seat: Seat }) | Refusal {
  if (isRefusal(access)) return access;
  const { record, seat } = access;
  if (seat === null) return refuse("needs_seat", say("refusals.needsSeat"));
  const isGone = record.seats[seat]?.role === "gone";
  return isGone ? refuse("not_now", say("refusals.youLeft")) : { ...access, seat };
}
