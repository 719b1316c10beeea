// How the table answers someone who asks to be let back into a seat.

import type { SeatRequestView } from "../../../shared/api/answers.ts";
import type { TableRequests } from "../../../shared/api/requests.ts";
import { at, sameItems } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { DAY, HOUR, millis } from "../../../shared/base/time.ts";
import { say } from "../../../shared/text/message.ts";
import { type Refusal, refuse } from "../../../shared/text/refusal.ts";
import { timeToKeepLink } from "../ballot-kinds.ts";
import { isBacked, isEstablished, isTrusted, NO_SAY_YET } from "../latecomers.ts";
import type { Change, GameRecord, SeatRequest } from "../record.ts";
import { replaceLink, seatAndName, seatsIn, seatWith } from "../seats.ts";
import { MOVED_ON } from "./wanted-seat.ts";

const OPEN_FOR = DAY;
const AYES_NEEDED = 2;
/** For the seat's owner to say no, if `voteSeconds` isn't less. */
const TIME_TO_DENY = HOUR;

export function openRequests(record: GameRecord): SeatRequest[] {
  // They have gone along to the next game.
  return record.next ? [] : record.seatRequests.filter(({ status }) => status === "open");
}

/** When an open request is settled one way or the other, unless someone answers. */
export function closingTime({ effectiveAt, askedAt }: SeatRequest): number {
  return effectiveAt ?? askedAt + OPEN_FOR;
}

function friendsOf(record: GameRecord, owner: Seat | null): Seat[] {
  return seatsIn(record, "player", "away", "spectator").filter(
    (seat) => seat !== owner && !at(record.seats, seat).vacant && isEstablished(record, seat),
  );
}

export function canBeVouchedFor(record: GameRecord, seat: Seat): boolean {
  return friendsOf(record, seat).some((friend) => isTrusted(record, friend));
}

type Tally = { ayes: Seat[]; noes: Seat[]; silent: Seat[]; least: number };

/** `least` is one where only one trusted friend is here to answer, whoever else has walked in. */
function tallyOf(record: GameRecord, request: SeatRequest): Tally {
  const friends = friendsOf(record, seatWith(record, request.owner));
  const among = (secrets: string[]): Seat[] =>
    friends.filter((seat) => secrets.includes(at(record.seats, seat).secret));
  const [ayes, noes] = [among(request.ayes), among(request.noes)];
  const here = friends.filter(
    (seat) => isTrusted(record, seat) && at(record.seats, seat).role !== "away",
  );
  const silent = friends.filter((seat) => !ayes.includes(seat) && !noes.includes(seat));
  return { ayes, noes, silent, least: here.length > 1 ? AYES_NEEDED : 1 };
}

/** How many of those who are silent must yet say yes. Null if all of them wouldn't be enough. */
function stillNeeded(record: GameRecord, { ayes, noes, silent, least }: Tally): number | null {
  const trusted = silent.filter((seat) => isTrusted(record, seat));
  const best = [...trusted, ...silent.filter((seat) => !trusted.includes(seat))];
  for (let more = 0; more <= best.length; more++) {
    const all = [...ayes, ...best.slice(0, more)];
    if (all.length >= least && isBacked(record, all, noes)) return more;
  }
  return null;
}

/** Friends can no longer carry it, though the seat's owner still can. */
export function isTurnedDown(record: GameRecord, request: SeatRequest): boolean {
  const tally = tallyOf(record, request);
  return tally.noes.some((seat) => isTrusted(record, seat)) && stillNeeded(record, tally) === null;
}

type Answer = "yes" | "no" | "wrongPick";

/** The owner's yes settles who is asking, so it ends the seat's other requests too. */
function answerAsOwner(change: Change, request: SeatRequest, seat: Seat, answer: Answer): void {
  const { record, events } = change;
  const whose = seatAndName(record, seat);
  if (answer !== "yes") {
    request.status = "denied";
    events.push({ type: "seatDenied", ...whose, isWrongPick: answer === "wrongPick" });
    return;
  }
  for (const other of openRequests(record).filter(({ owner }) => owner === request.owner))
    other.status = other === request ? "granted" : "crowdedOut";
  events.push({ type: "cameBack", ...whose, by: "browser" });
}

/** Each gets one pick, or a friend could try all three. A yes can still be taken back. */
export function vouch(
  change: Change,
  seat: Seat,
  { request: number, pictures = [], agree }: TableRequests["vouch"],
): Refusal | null {
  const { record } = change;
  if (record.next) return MOVED_ON;
  const request = openRequests(record).find((one) => one.number === number);
  if (!request) return refuse("stale", say("wayBack.nothingToAnswer"));
  const isYes = agree && sameItems(pictures.toSorted(), request.pictures.toSorted());
  const { secret } = at(record.seats, seat);
  if (secret === request.owner) {
    answerAsOwner(change, request, seat, isYes ? "yes" : agree ? "wrongPick" : "no");
    return null;
  }
  if (!isEstablished(record, seat)) return NO_SAY_YET;
  if (!friendsOf(record, null).includes(seat))
    return refuse("against_rules", say("refusals.onlyPlayers"));
  if (request.noes.includes(secret))
    return agree ? refuse("not_now", say("wayBack.alreadySaidNo")) : null;
  if (isYes && request.ayes.includes(secret)) return null;
  request.ayes = request.ayes.filter((other) => other !== secret);
  (isYes ? request.ayes : request.noes).push(secret);
  return null;
}

/** Ends each request that its answers, its time or a change of link has decided. */
export function countSeatRequests(change: Change): void {
  const { record } = change;
  for (const request of openRequests(record)) count(change, request);
  for (const request of record.seatRequests)
    if (isLive(request) && ownersSeat(record, request) === null) request.status = "linkChanged";
}

function isLive({ status }: SeatRequest): boolean {
  return status === "open" || status === "granted";
}

/** Null once the link that it asked for has stopped, or its player has left. */
function ownersSeat(record: GameRecord, { owner }: SeatRequest): Seat | null {
  const seat = seatWith(record, owner);
  return record.seats[seat ?? -1]?.role === "gone" ? null : seat;
}

function count({ record, events, now }: Change, request: SeatRequest): void {
  const seat = ownersSeat(record, request);
  if (seat === null) return;
  const tally = tallyOf(record, request);
  request.agreedAt = stillNeeded(record, tally) === 0 ? (request.agreedAt ?? now) : null;
  const from = tally.ayes.length < AYES_NEEDED ? request.agreedAt : request.askedAt;
  request.effectiveAt = from && request.agreedAt && from + timeToDeny(record, tally.ayes.length);

  if (now < closingTime(request)) return;
  if (request.effectiveAt === null) {
    request.status = "expired";
    return;
  }
  replaceLink(record, seat, "vouched");
  Object.assign(request, { status: "granted", owner: at(record.seats, seat).secret });
  events.push({ type: "cameBack", ...seatAndName(record, seat), by: "friends" });
}

/** One friend's word takes as long as a lone vote for a new link. */
function timeToDeny(record: GameRecord, ayes: number): number {
  if (ayes < AYES_NEEDED) return timeToKeepLink(record, 1);
  return Math.min(TIME_TO_DENY, millis(record.pace.voteSeconds));
}

export function seatRequestsFor(record: GameRecord, you: Seat | null): SeatRequestView[] {
  return openRequests(record).flatMap((request) => {
    const { number, owner, choices, effectiveAt, announcedTo } = request;
    const seat = seatWith(record, owner);
    if (seat === null) return [];
    const tally = tallyOf(record, request);
    const { ayes, noes, silent } = tally;
    const needed = stillNeeded(record, tally);
    const isYours = you === seat;
    const mayAnswer = isYours || (needed !== null && silent.some((friend) => friend === you));
    // Its owner always hears of one that a friend believes.
    const isAnnounced =
      announcedTo === "table" ||
      (isYours && (announcedTo === "owner" || ayes.some((friend) => isTrusted(record, friend))));
    const standing = {
      ayes,
      noes,
      needed,
      effectiveAt,
      isAnnounced,
      wait: timeToDeny(record, tally.least),
    };
    return { request: number, seat, ...standing, choices: mayAnswer ? choices : null };
  });
}

/** Those that are open or have been granted, under the links of the next game. */
export function requestsInNextGame({ seats, seatRequests }: GameRecord): SeatRequest[] {
  const onward = (secrets: string[]): string[] =>
    seats.flatMap(({ secret, nextSecret }) => (secrets.includes(secret) && nextSecret) || []);
  return seatRequests.filter(isLive).flatMap((request) =>
    onward([request.owner]).map((owner) => ({
      ...request,
      owner,
      ayes: onward(request.ayes),
      noes: onward(request.noes),
    })),
  );
}
