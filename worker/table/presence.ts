import { isAbout } from "../../shared/api/ballot.ts";
import type { Seen } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import { isOnlooker, type Seat } from "../../shared/base/seats.ts";
import { MINUTE } from "../../shared/base/time.ts";
import { say } from "../../shared/text/message.ts";
import { type Refusal, refuse } from "../../shared/text/refusal.ts";
import { markActive } from "./expiry.ts";
import { isTrusted } from "./latecomers.ts";
import { type Change, type GameRecord, isEndless, statusOf } from "./record.ts";
import { reorderSeats, retire, seatAndName, seatsIn, setRole } from "./seats.ts";

const MISSED_TURNS_TO_BE_AWAY = 2;
export const LATE_WITHOUT_A_CLOCK = 10 * MINUTE;

/** Whatever a player does shows that they are here, and still have their link. */
export function markPresent(change: Change, seat: Seat): void {
  const { record, now } = change;
  const occupant = at(record.seats, seat);
  markActive(record, now);
  record.missed = [];
  Object.assign(occupant, {
    vacant: false,
    missedTurns: 0,
    late: false,
    awaitedSince: null,
    mayFetchLink: [],
    idleSince: null,
    broughtBy: null,
  });
  change.actor = occupant;
  const answered = record.ballots.filter(
    (ballot) => isAbout(ballot, seat) && !ballot.isAboutNewcomer,
  );
  for (const { kind, name } of answered) {
    change.events.push({ type: "ballotEnded", kind, of: name, result: "withdrawn" });
  }
  record.ballots = record.ballots.filter((ballot) => !answered.includes(ballot));
  if (occupant.role !== "away") return;
  change.events.push({ type: "back", ...seatAndName(record, seat) });
  setRole(change, seat, "player");
}

/** Notes a missed turn. The game stops waiting for someone who misses two, or sleeps if all do. */
export function missTurn(change: Change, seat: Seat): void {
  const { record } = change;
  const occupant = at(record.seats, seat);
  if (occupant.role !== "player" || statusOf(record) !== "playing") return;
  occupant.missedTurns++;
  record.missed = [...new Set([...record.missed, seat])];
  if (seatsIn(record, "player").every((player) => record.missed.includes(player))) {
    fallAsleep(change);
  } else if (occupant.missedTurns >= MISSED_TURNS_TO_BE_AWAY) {
    markAway(change, seat);
  }
}

export function fallAsleep(change: Change): void {
  change.record.asleep = true;
  change.events.push({ type: "sleep" });
}

export function markAway(change: Change, seat: Seat): void {
  const { record } = change;
  const { role, vacant } = at(record.seats, seat);
  if (role !== "player" || vacant || statusOf(record) !== "playing") return;
  change.events.push({ type: "away", ...seatAndName(record, seat) });
  setRole(change, seat, "away");
}

/** From when the others may remove a player, or null if that player is holding nothing up. */
export function lateAt(record: GameRecord, seat: Seat): number | null {
  const { role, late, awaitedSince } = at(record.seats, seat);
  if (role === "gone" || role === "bot" || statusOf(record) !== "playing" || isEndless(record))
    return null;
  if (late || role === "away") return 0;
  const isUntimed = record.pace.turnSeconds === null && record.stoppedAt === null;
  if (!isUntimed || awaitedSince === null) return null;
  return awaitedSince + record.stoppedFor + LATE_WITHOUT_A_CLOCK;
}

export function leave(change: Change, seat: Seat): void {
  change.events.push({ type: "leave", ...seatAndName(change.record, seat) });
  unseat(change, seat, "left");
}

/** Before the deal a seat simply opens up again, and the later ones move down. */
export function unseat(change: Change, seat: Seat, why: "left" | "freed"): void {
  const { record } = change;
  const occupant = at(record.seats, seat);
  if (!record.lobby) {
    occupant.vacant = false;
    setRole(change, seat, "gone");
    return;
  }
  retire(record, occupant.secret, why);
  if (!isOnlooker(occupant.role)) record.lobby.openSeats++;
  reorderSeats(
    record,
    [...record.seats.keys()].filter((other) => other !== seat),
  );
}

/** Notes what a player has been shown, so that their other devices don't show it as new. */
export function noteSeen(record: GameRecord, seat: Seat, { chat = 0, result }: Seen): void {
  const occupant = at(record.seats, seat);
  occupant.chatReadTo = Math.max(occupant.chatReadTo, Math.min(chat, record.logLength));
  occupant.hasSeenResult ||= !!result && statusOf(record) === "over";
  // They have their link, so nobody need pass it on.
  occupant.mayFetchLink = [];
}

export function setPaused(change: Change, seat: Seat, paused: boolean): Refusal | null {
  const { record } = change;
  if (statusOf(record) !== "playing") return refuse("not_now", say("refusals.notUnderWay"));
  if (record.paused === paused) return null;
  record.paused = paused;
  record.isPausedByFounder = paused && isTrusted(record, seat);
  record.asleep = false;
  change.events.push({ type: paused ? "pause" : "resume", ...seatAndName(record, seat) });
  return null;
}
