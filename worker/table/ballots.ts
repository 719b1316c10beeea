import { isAbout, timeToObject } from "../../shared/ballot.ts";
import type { Seat } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { millis } from "../../shared/pace.ts";
import type { Ballot, BallotKind } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { TableRequests } from "../../shared/requests.ts";
import { lateAt, PATIENCE_WITHOUT_A_CLOCK, unseat } from "./presence.ts";
import {
  botName,
  handSeatTo,
  newGuest,
  newSitter,
  recast,
  replaceLink,
  reseat,
  retire,
  seatsIn,
  who,
} from "./seats.ts";
import { type Change, type Sheet, statusOf } from "./sheet.ts";

export function newBallot(kind: BallotKind, target: number | null, name: string): Ballot {
  return { kind, target, name, ayes: [], noes: [], effectiveAt: null, closesAt: null };
}

/** The players who are here decide, apart from the one whom it is about. */
export function electorate(sheet: Sheet, ballot: Ballot): { voters: Seat[]; needed: number } {
  const voters = seatsIn(sheet, "player").filter(
    (seat) => !at(sheet.seats, seat).vacant && !isAbout(ballot, seat),
  );
  const needed =
    ballot.kind === "admit" ? Math.max(1, voters.length) : Math.floor(voters.length / 2) + 1;
  return { voters, needed };
}

/** Why a question can't be put about this seat, or null. */
function objection(sheet: Sheet, kind: BallotKind, seat: Seat, now: number): string | null {
  const { name, role, vacant } = at(sheet.seats, seat);
  const wasJuror = seat >= sheet.dealtSeats;
  const isLate = now >= (lateAt(sheet, seat) ?? Infinity);
  if (role === "bot") return `${name} is a bot.`;
  if (kind === "relink") return role === "gone" ? `${name} has left.` : null;
  if (sheet.lobby) return null;
  if (kind !== "remove" && wasJuror) return `${name} has no hand to pass on.`;
  if (kind === "offer" && vacant) return "That seat is already on offer.";
  if (kind === "remove" && role === "gone") return `${name} has already left.`;
  return isLate || role === "gone" || vacant ? null : `${name} hasn't missed a deadline.`;
}

function propose(
  change: Change,
  by: Seat,
  kind: BallotKind,
  target: number | null,
): Ballot | Refusal {
  const { sheet, now } = change;
  if (kind === "admit") return refuse("stale", "Nobody with that number is asking to be a juror.");
  if (kind !== "end" && (target === null || target >= sheet.seats.length)) {
    return refuse("malformed", "target must be a seat at this table.");
  }
  const why = target !== null && objection(sheet, kind, target, now);
  if (why) return refuse("not_now", why);
  const name = target === null ? "" : at(sheet.seats, target).name;
  const ballot = newBallot(kind, target, name);
  sheet.ballots.push(ballot);
  change.events.push({ type: "ballot", ...who(sheet, by), kind, of: name });
  return ballot;
}

/** Puts a question, or answers one. */
export function castBallot(
  change: Change,
  seat: Seat,
  request: TableRequests["ballot"],
): Refusal | null {
  const { sheet } = change;
  const { kind, agree } = request;
  const target = kind === "end" ? null : (request.target ?? null);
  const isForLobby = kind === "relink" || kind === "remove";
  if (statusOf(sheet) === "over" || (sheet.lobby && !isForLobby))
    return refuse("not_now", "No game is under way.");
  if (isAbout({ kind, target }, seat)) {
    // Showing up has already dropped every question about this seat.
    return agree ? refuse("against_rules", "That is for the other players to decide.") : null;
  }
  if (at(sheet.seats, seat).role !== "player")
    return refuse("against_rules", "Only players decide that.");
  const open = sheet.ballots.find((ballot) => ballot.kind === kind && ballot.target === target);
  if (!open && !agree) return refuse("stale", "That has already been decided.");
  const ballot = open ?? propose(change, seat, kind, target);
  if (isRefusal(ballot)) return ballot;
  if ((agree ? ballot.ayes : ballot.noes).includes(seat)) return null;
  ballot.ayes = ballot.ayes.filter((voter) => voter !== seat);
  ballot.noes = ballot.noes.filter((voter) => voter !== seat);
  (agree ? ballot.ayes : ballot.noes).push(seat);
  return null;
}

/** Ends each ballot that its answers, its time or a change of players has decided. */
export function countBallots(change: Change): void {
  const { sheet } = change;
  // One result can change who votes on the others.
  while (sheet.ballots.some((ballot) => count(change, ballot)));
  if (statusOf(sheet) === "over") Object.assign(sheet, { ballots: [], applicants: [] });
}

function count(change: Change, ballot: Ballot): boolean {
  const { sheet, now } = change;
  if (statusOf(sheet) === "over") return false;
  const { kind, target, name } = ballot;
  const { voters, needed } = electorate(sheet, ballot);
  const ayes = voters.filter((seat) => ballot.ayes.includes(seat)).length;
  const possible = voters.filter((seat) => !ballot.noes.includes(seat)).length;
  const isAboutSeat = kind !== "admit" && target !== null;
  const isMoot =
    isAboutSeat &&
    (at(sheet.seats, target).name !== name || objection(sheet, kind, target, Infinity));
  // A pause starts both waits afresh, since whoever paused may be on holiday.
  const { pace, paused } = sheet;
  const isLobby = sheet.lobby !== null;
  const closes =
    isAboutSeat && kind !== "relink" && pace.turnSeconds === null && !paused && !isLobby;
  ballot.closesAt = closes
    ? (ballot.closesAt ?? now + Math.max(millis(pace.voteSeconds), PATIENCE_WITHOUT_A_CLOCK))
    : null;
  const wait = timeToObject(kind, { pace, isLobby, needed });
  const waits = wait > 0 && ayes >= needed && !paused;
  ballot.effectiveAt = waits ? (ballot.effectiveAt ?? now + wait) : null;

  const isClosed = now >= (ballot.closesAt ?? Infinity);
  const isAgreed = isClosed ? ayes > voters.length - possible : ayes >= needed;
  const isLost =
    isMoot || (!isAgreed && (isClosed || possible < needed || (ayes === 0 && kind !== "admit")));
  const isDue = wait === 0 || now >= (ballot.effectiveAt ?? Infinity);
  if (!isLost && !(isAgreed && isDue)) return false;
  sheet.ballots = sheet.ballots.filter((other) => other !== ballot);
  change.events.push({ type: "ballotEnded", kind, of: name, result: isLost ? "lost" : "carried" });
  if (kind === "admit") answerApplicant(change, ballot, !isLost);
  else if (!isLost) carryOut(change, ballot);
  return true;
}

function answerApplicant(change: Change, { target }: Ballot, admitted: boolean): void {
  const { sheet } = change;
  const applicant = at(
    sheet.applicants.filter(({ number }) => number === target),
    0,
  );
  sheet.applicants = sheet.applicants.filter((other) => other !== applicant);
  if (!admitted) {
    retire(sheet, applicant.secret);
    return;
  }
  sheet.seats.push(newSitter(applicant, "juror"));
  reseat(change);
}

function carryOut(change: Change, { kind, target, ayes }: Ballot): void {
  const { sheet } = change;
  if (target === null) {
    sheet.ended = true;
    return;
  }
  const sitter = at(sheet.seats, target);
  if (kind === "remove") {
    unseat(change, target);
  } else if (kind === "bot") {
    handSeatTo(change, target, newGuest(botName(sheet)), "bot");
  } else if (kind === "offer") {
    sitter.vacant = true;
    // The seat is skipped, unless that would leave one player to win with nobody judging.
    const others = seatsIn(sheet, "player", "bot").filter((seat) => seat !== target);
    if (sitter.role !== "gone") recast(change, target, others.length > 1 ? "away" : "player");
  } else {
    replaceLink(sheet, target);
    Object.assign(sitter, { handedOut: true, couriers: ayes });
  }
}
