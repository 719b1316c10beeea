import { isAbout } from "../../shared/ballot.ts";
import type { Seat } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { MINUTE } from "../../shared/pace.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { noContact } from "../notify/contact.ts";
import { dropHeadsUps } from "../notify/plan.ts";
import { markActive } from "./expiry.ts";
import { recast, retire, seatsIn, who } from "./seats.ts";
import { type Change, type Sheet, statusOf } from "./sheet.ts";

const MISSED_TURNS_TO_BE_AWAY = 2;
export const PATIENCE_WITHOUT_A_CLOCK = 10 * MINUTE;

/** Whatever a player does shows that they are here, and still have their link. */
export function showUp(change: Change, seat: Seat): void {
  const { sheet, now } = change;
  const sitter = at(sheet.seats, seat);
  markActive(sheet, now);
  sheet.missed = [];
  Object.assign(sitter, {
    vacant: false,
    missedTurns: 0,
    late: false,
    awaitedSince: null,
    couriers: [],
  });
  dropHeadsUps(sitter.contact);
  for (const { kind, name } of sheet.ballots.filter((ballot) => isAbout(ballot, seat))) {
    change.events.push({ type: "ballotEnded", kind, of: name, result: "withdrawn" });
  }
  sheet.ballots = sheet.ballots.filter((ballot) => !isAbout(ballot, seat));
  if (sitter.role !== "away") return;
  change.events.push({ type: "back", ...who(sheet, seat) });
  recast(change, seat, "player");
}

/** Notes a missed turn. The game stops waiting for someone who misses two, or sleeps if all do. */
export function missTurn(change: Change, seat: Seat): void {
  const { sheet } = change;
  const sitter = at(sheet.seats, seat);
  if (sitter.role !== "player" || statusOf(sheet) !== "playing") return;
  sitter.missedTurns++;
  sheet.missed = [...new Set([...sheet.missed, seat])];
  if (seatsIn(sheet, "player").every((player) => sheet.missed.includes(player))) {
    sheet.asleep = true;
    change.events.push({ type: "sleep" });
  } else if (!sitter.vacant && sitter.missedTurns >= MISSED_TURNS_TO_BE_AWAY) {
    change.events.push({ type: "away", ...who(sheet, seat) });
    recast(change, seat, "away");
  }
}

/** From when the others may remove a player, or null if that player is holding nothing up. */
export function lateAt(sheet: Sheet, seat: Seat): number | null {
  const { role, late, awaitedSince } = at(sheet.seats, seat);
  if (role === "gone" || role === "bot" || statusOf(sheet) !== "playing") return null;
  if (late || role === "away") return 0;
  const isUntimed = sheet.pace.turnSeconds === null && sheet.stoppedAt === null;
  if (!isUntimed || awaitedSince === null) return null;
  return awaitedSince + sheet.stoppedFor + PATIENCE_WITHOUT_A_CLOCK;
}

export function leave(change: Change, seat: Seat): void {
  change.events.push({ type: "leave", ...who(change.sheet, seat) });
  unseat(change, seat);
}

export function unseat(change: Change, seat: Seat): void {
  if (change.sheet.lobby) {
    reopenSeat(change.sheet, seat);
    return;
  }
  Object.assign(at(change.sheet.seats, seat), { contact: noContact(), vacant: false });
  recast(change, seat, "gone");
}

/** Before the deal a seat simply opens up again, and the later ones move down. */
function reopenSeat(sheet: Sheet, seat: Seat): void {
  const renumbered = (other: Seat): Seat => (other > seat ? other - 1 : other);
  const without = (seats: Seat[]): Seat[] => seats.filter((one) => one !== seat).map(renumbered);
  retire(sheet, at(sheet.seats, seat).secret);
  sheet.seats.splice(seat, 1);
  if (sheet.lobby) sheet.lobby.openSeats++;
  for (const sitter of sheet.seats) sitter.couriers = without(sitter.couriers);
  sheet.ballots = sheet.ballots.filter((ballot) => !isAbout(ballot, seat));
  for (const ballot of sheet.ballots) {
    ballot.target &&= renumbered(ballot.target);
    ballot.ayes = without(ballot.ayes);
    ballot.noes = without(ballot.noes);
  }
  if (sheet.webhook?.seat === seat) sheet.webhook = null;
  else if (sheet.webhook) sheet.webhook.seat = renumbered(sheet.webhook.seat);
}

export function setPaused(change: Change, seat: Seat, paused: boolean): Refusal | null {
  const { sheet } = change;
  if (statusOf(sheet) !== "playing") return refuse("not_now", "No game is under way.");
  if (sheet.paused === paused) return null;
  sheet.paused = paused;
  sheet.asleep = false;
  change.events.push({ type: paused ? "pause" : "resume", ...who(sheet, seat) });
  return null;
}
