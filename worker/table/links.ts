import type { Seat } from "../../shared/game.ts";
import { MINUTE, SECOND } from "../../shared/pace.ts";
import { type Refusal, refuse, slowDown } from "../../shared/refusal.ts";
import { sameSecret } from "../secrets.ts";
import type { Sheet } from "./sheet.ts";

export const NO_SUCH_GAME = refuse(
  "no_such_game",
  "There is no such game. The link may be cut short, or the game deleted after 180 idle days.",
);

const REQUESTS_A_MINUTE = 600;

/** The seat that a secret plays, or null for the group link. */
export function seatOf(sheet: Sheet, secret: string): Seat | null | Refusal {
  const seat = sheet.seats.map((sitter) => sameSecret(secret, sitter.secret)).indexOf(true);
  if (seat >= 0) return seat;
  if (sameSecret(secret, sheet.groupSecret)) return null;
  return refuse("wrong_secret", "The link's secret is missing or wrong. Use the whole link.");
}

/** Counts each link's requests in memory, since a count on disk would double a move's writes. */
export class LinkCounter {
  #minutes = new Map<Seat | null, { ends: number; requests: number }>();

  count(seat: Seat | null, now: number): Refusal | null {
    let minute = this.#minutes.get(seat);
    if (!minute || now >= minute.ends) {
      minute = { ends: now + MINUTE, requests: 0 };
      this.#minutes.set(seat, minute);
    }
    if (++minute.requests <= REQUESTS_A_MINUTE) return null;
    return slowDown(
      "This link is making too many requests.",
      Math.ceil((minute.ends - now) / SECOND),
    );
  }
}
