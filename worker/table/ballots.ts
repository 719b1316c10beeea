import { BALLOTS, type Ballot, type BallotKind, type Proposal } from "../../shared/api/answers.ts";
import { isAbout, SMALL_TABLE } from "../../shared/api/ballot.ts";
import type { TableRequests } from "../../shared/api/requests.ts";
import { at, range } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { HOUR, millis } from "../../shared/base/time.ts";
import { type Message, say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { KINDS } from "./ballot-kinds.ts";
import {
  isBacked,
  isEstablished,
  isNewcomer,
  isTrusted,
  NO_SAY_YET,
  wasDealtIn,
} from "./latecomers.ts";
import { LATE_WITHOUT_A_CLOCK, lateAt } from "./presence.ts";
import { type Change, type GameRecord, gameOf, isEndless, statusOf } from "./record.ts";
import { retire, seatAndName, seatsIn } from "./seats.ts";

/** A time at which everyone who can become late has. */
const LAST_MOMENT = Number.MAX_SAFE_INTEGER;

/** After this, a seat whose player has done nothing may be one that was made by mistake. */
const IDLE_FOR = HOUR;

const AYES_AT_A_LARGE_TABLE = 3;

/** At a large table, few look in often enough for a majority. So a few decide, and only one is told. */
export function isForAFew(record: GameRecord, kind: BallotKind): boolean {
  const seats = seatsIn(record, "player", "away", "bot").filter((seat) =>
    isEstablished(record, seat),
  );
  return KINDS[kind].about === "seat" && seats.length > SMALL_TABLE;
}

function ayesNeeded(record: GameRecord, kind: BallotKind, voters: number, noes: number): number {
  if (KINDS[kind].about === "applicant") return Math.max(1, voters);
  const majority = Math.floor(voters / 2) + 1;
  return isForAFew(record, kind)
    ? Math.min(majority, Math.max(AYES_AT_A_LARGE_TABLE, noes + 1))
    : majority;
}

/** In an endless game nobody is late, so that goes for everyone. */
function needsNoCause(record: GameRecord, kind: BallotKind, seat: Seat): boolean {
  return (
    KINDS[kind].needs === "latenessOrNewness" && (isEndless(record) || isNewcomer(record, seat))
  );
}

export function newBallot(kind: BallotKind, target: number | null, name: string): Ballot {
  return {
    kind,
    target,
    name,
    ayes: [],
    noes: [],
    effectiveAt: null,
    closesAt: null,
    isAboutNewcomer: false,
  };
}

/** Only those who were dealt in can end the game, for as long as any of them is in it. */
export function hasSay(record: GameRecord, kind: BallotKind, seat: Seat): boolean {
  if (KINDS[kind].isForFounders && !isTrusted(record, seat)) return false;
  const { endless } = gameOf(record);
  if (endless && !KINDS[kind].isForFounders) return endless.isRegular(record.state, seat);
  if (wasDealtIn(record, seat)) return true;
  const isForTheDealtIn =
    KINDS[kind].about === "game" &&
    seatsIn(record, "player", "away").some((other) => wasDealtIn(record, other));
  return !isForTheDealtIn && isEstablished(record, seat);
}

/** The players who are here and have a say decide, apart from the one whom it is about. */
export function electorate(record: GameRecord, ballot: Ballot): { voters: Seat[]; needed: number } {
  const voters = seatsIn(record, "player").filter(
    (seat) =>
      !at(record.seats, seat).vacant && !isAbout(ballot, seat) && hasSay(record, ballot.kind, seat),
  );
  const noes = voters.filter((seat) => ballot.noes.includes(seat)).length;
  return { voters, needed: ayesNeeded(record, ballot.kind, voters.length, noes) };
}

/** An endless game outlasts its founders' interest, so there it takes only those who still vote. */
function needsBacking(record: GameRecord, kind: BallotKind, voters: Seat[]): boolean {
  if (!isEndless(record) || KINDS[kind].isForFounders) return true;
  return voters.some((seat) => isTrusted(record, seat));
}

/** From when a seat gives cause for this kind of ballot, if it ever will as things stand. */
function causeAt(record: GameRecord, kind: BallotKind, seat: Seat): number {
  const { idleSince } = at(record.seats, seat);
  const isIdle = KINDS[kind].needs === "latenessOrIdleness" && idleSince !== null;
  return Math.min(lateAt(record, seat) ?? Infinity, isIdle ? idleSince + IDLE_FOR : Infinity);
}

/** Why a question can't be put about this seat, or null. */
function objection(record: GameRecord, kind: BallotKind, seat: Seat, now: number): Message | null {
  const { name, role, vacant } = at(record.seats, seat);
  if (role === "bot") return say("refusals.isBot", { name });
  const isHoldingUp = now >= causeAt(record, kind, seat) || role === "gone" || vacant;
  const isFree =
    record.lobby || KINDS[kind].needs === "nothing" || needsNoCause(record, kind, seat);
  const lacksCause = isHoldingUp || isFree ? null : say("refusals.notLate", { name });
  return KINDS[kind].objection?.(record, seat) ?? lacksCause;
}

function canBePutNow(record: GameRecord, kind: BallotKind): boolean {
  if (statusOf(record) === "over" || (KINDS[kind].isForHoldUps && isEndless(record))) return false;
  return !record.lobby || KINDS[kind].inLobby;
}

/** The ballots that a seat may open about the others, now or once they are late. */
export function proposalsFor(record: GameRecord, you: Seat, now: number): Proposal[] {
  // Whoever is away is back as soon as they ask.
  if (!["player", "away"].includes(at(record.seats, you).role) || !isEstablished(record, you))
    return [];
  const kinds = BALLOTS.filter(
    (kind) =>
      KINDS[kind].about === "seat" && canBePutNow(record, kind) && hasSay(record, kind, you),
  ).map((kind) => {
    const everyone = new Set([you, ...electorate(record, newBallot(kind, null, "")).voters]);
    const voters = [...everyone];
    const backers = needsBacking(record, kind, voters)
      ? voters.filter((seat) => isTrusted(record, seat))
      : voters;
    return { kind, everyone, backers };
  });
  return range(record.seats.length).flatMap((target) =>
    kinds.flatMap(({ kind, everyone, backers }) => {
      const hasBacker = backers.some((seat) => seat !== target);
      if (target === you || !hasBacker || objection(record, kind, target, LAST_MOMENT)) return [];
      const from = objection(record, kind, target, now) ? causeAt(record, kind, target) : 0;
      const needed = ayesNeeded(record, kind, everyone.size - (everyone.has(target) ? 1 : 0), 0);
      return { kind, target, from, needed, timeToObject: KINDS[kind].timeToObject(record, needed) };
    }),
  );
}

function propose(
  change: Change,
  by: Seat,
  kind: BallotKind,
  target: number | null,
): Ballot | Refusal {
  const { record, now } = change;
  const { about } = KINDS[kind];
  if (about === "applicant") return refuse("stale", say("refusals.noApplicant"));
  if (about === "seat" && (target === null || target >= record.seats.length)) {
    return refuse("malformed", say("refusals.badTarget"));
  }
  const why = target !== null && objection(record, kind, target, now);
  if (why) return refuse("not_now", why);
  const name = target === null ? "" : at(record.seats, target).name;
  const ballot = newBallot(kind, target, name);
  const isOnTime = target !== null && now < (lateAt(record, target) ?? Infinity);
  ballot.isAboutNewcomer = isOnTime && needsNoCause(record, kind, target);
  record.ballots.push(ballot);
  change.events.push({ type: "ballot", ...seatAndName(record, by), kind, of: name });
  return ballot;
}

/** Puts a question, or answers one. */
export function castBallot(
  change: Change,
  seat: Seat,
  request: TableRequests["ballot"],
): Refusal | null {
  const { record } = change;
  const { kind, agree } = request;
  const target = KINDS[kind].about === "game" ? null : (request.target ?? null);
  if (KINDS[kind].isForHoldUps && isEndless(record))
    return refuse("not_now", say("refusals.nobodyIsLate"));
  if (!canBePutNow(record, kind)) return refuse("not_now", say("refusals.notUnderWay"));
  if (isAbout({ kind, target }, seat)) {
    // Showing up has already dropped every question about this seat.
    return agree ? refuse("against_rules", say("refusals.notYoursToDecide")) : null;
  }
  if (at(record.seats, seat).role !== "player")
    return refuse("against_rules", say("refusals.onlyPlayers"));
  if (!isEstablished(record, seat) && !isEndless(record)) return NO_SAY_YET;
  if (!hasSay(record, kind, seat)) {
    const whoMay = isEndless(record) ? "refusals.onlyRegulars" : "refusals.onlyTheDealtIn";
    return refuse("not_now", say(KINDS[kind].isForFounders ? "refusals.onlyFounders" : whoMay));
  }
  const open = record.ballots.find((ballot) => ballot.kind === kind && ballot.target === target);
  if (!open && !agree) return refuse("stale", say("refusals.alreadyDecided"));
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
  const { record } = change;
  // One result can change who votes on the others.
  while (record.ballots.some((ballot) => count(change, ballot)));
  if (statusOf(record) !== "over") return;
  for (const { secret } of record.applicants) retire(record, secret, "notAdmitted");
  Object.assign(record, { ballots: [], applicants: [] });
}

function count(change: Change, ballot: Ballot): boolean {
  const { record, now } = change;
  if (statusOf(record) === "over") return false;
  const { kind, target, name } = ballot;
  const { about, needs, timeToObject, carry, drop } = KINDS[kind];
  const { voters, needed } = electorate(record, ballot);
  const ayes = voters.filter((seat) => ballot.ayes.includes(seat));
  const noes = voters.filter((seat) => ballot.noes.includes(seat));
  const possible = voters.filter((seat) => !noes.includes(seat));
  const isAboutSeat = about === "seat" && target !== null;
  const isEnough = (some: Seat[], least: number): boolean =>
    some.length >= least &&
    (!isAboutSeat || !needsBacking(record, kind, voters) || isBacked(record, some, noes));
  const isVetoed = about === "game" && isEndless(record) && noes.length > 0;
  const isMoot =
    isAboutSeat &&
    (at(record.seats, target).name !== name ||
      objection(record, kind, target, Infinity) ||
      (ballot.isAboutNewcomer && !needsNoCause(record, kind, target)));
  // A founder's pause starts both waits afresh, since they may be on holiday.
  const { pace, isPausedByFounder: paused } = record;
  const closes =
    needs !== "nothing" &&
    pace.turnSeconds === null &&
    !isEndless(record) &&
    !paused &&
    !record.lobby;
  ballot.closesAt = closes
    ? (ballot.closesAt ?? now + Math.max(millis(pace.voteSeconds), LATE_WITHOUT_A_CLOCK))
    : null;
  const wait = timeToObject(record, needed);
  const waits = wait > 0 && isEnough(ayes, needed) && !paused;
  ballot.effectiveAt = waits ? (ballot.effectiveAt ?? now + wait) : null;

  const isClosed = now >= (ballot.closesAt ?? Infinity);
  const isAgreed = isEnough(ayes, isClosed ? noes.length + 1 : needed);
  const isLost =
    isMoot ||
    isVetoed ||
    (!isAgreed &&
      (isClosed || !isEnough(possible, needed) || (ayes.length === 0 && about !== "applicant")));
  const isDue = wait === 0 || now >= (ballot.effectiveAt ?? Infinity);
  if (!isLost && !(isAgreed && isDue)) return false;
  record.ballots = record.ballots.filter((other) => other !== ballot);
  change.events.push({ type: "ballotEnded", kind, of: name, result: isLost ? "lost" : "carried" });
  (isLost ? drop : carry)?.(change, target ?? -1, ballot);
  return true;
}
