import type { Seat } from "../../shared/game.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { sameSecret } from "../secrets.ts";
import type { Sheet } from "./sheet.ts";

export const NO_SUCH_GAME = refuse(
  "no_such_game",
  "There is no such game. The link may be cut short, or the game deleted after 180 idle days.",
);

/** Someone at the table with a working link. The group link and an applicant's have no seat. */
export type Visit = { sheet: Sheet; secret: string; seat: Seat | null; now: number };

export function visitOf(sheet: Sheet, secret: string, now: number): Visit | Refusal {
  const matches = (kept: string): boolean => sameSecret(secret, kept);
  const seat = sheet.seats.map((sitter) => matches(sitter.secret)).indexOf(true);
  if (seat >= 0) return { sheet, secret, seat, now };
  const watchers = [sheet.groupSecret, ...sheet.applicants.map((applicant) => applicant.secret)];
  if (watchers.some(matches)) return { sheet, secret, seat: null, now };
  return sheet.oldSecrets.some(matches)
    ? refuse("link_replaced", "This link was replaced or withdrawn, and no longer opens the game.")
    : refuse("wrong_secret", "The link's secret is missing or wrong. Use the whole link.");
}

/** Lets only someone who still has a seat through. */
export function seated(visit: Visit | Refusal): (Visit & { seat: Seat }) | Refusal {
  if (isRefusal(visit)) return visit;
  const { sheet, seat } = visit;
  if (seat === null)
    return refuse("needs_seat", "This link can only watch. Use your own link to play.");
  const isGone = sheet.seats[seat]?.role === "gone";
  return isGone ? refuse("not_now", "You are no longer in this game.") : { ...visit, seat };
}
