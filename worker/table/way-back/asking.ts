// The side of someone who asks to be let back into a seat. vouching.ts has the table's.

import type { StillAsking } from "../../../shared/api/answers.ts";
import type { Link } from "../../../shared/api/link.ts";
import type { WantedSeat } from "../../../shared/api/requests.ts";
import { at } from "../../../shared/base/lists.ts";
import { shuffled } from "../../../shared/base/random.ts";
import { DAY } from "../../../shared/base/time.ts";
import { say } from "../../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../../shared/text/refusal.ts";
import { random, sameSecret } from "../../platform/secrets.ts";
import type { Change, GameRecord, Occupant, SeatRequest } from "../record.ts";
import { seatAndName, seatWith } from "../seats.ts";
import { closingTime, isTurnedDown, openRequests } from "./vouching.ts";
import { MOVED_ON, ownerOf } from "./wanted-seat.ts";

const OPEN_FOR_A_SEAT = 3;
const ANNOUNCED_IN_A_DAY = { toTable: 4, toOwner: 3 };
/** So that a page that comes back late can be told what became of its request. */
const CLOSED_KEPT = 10;

/** Easy to name on the phone, and none is a face. */
const PICTURES = [
  ..."🎈🧦🎺🍋🚀🌵🔑🍩🌈🎩🍄🚲🌻🍉⚽🎸🏠🍦",
  ..."🌙🔔🎁🚂🍕👓⛵🥕🔥👑🍇⏰📚🔨🌲🎲🧀👞",
];

function requestWith(record: GameRecord, key: string): SeatRequest | undefined {
  return record.seatRequests.find((request) => sameSecret(key, request.key));
}

/** Asks, or with a key that has been used, tells how that request stands. */
export function askForSeat(
  change: Change,
  wanted: WantedSeat & { key: string },
  network: number | null,
): StillAsking | Link | Refusal {
  const { record } = change;
  const request = requestWith(record, wanted.key) ?? openRequest(change, wanted, network);
  if (isRefusal(request)) return request;
  const { status, number, pictures, owner } = request;
  if (status === "open") return record.next ? MOVED_ON : { request: number, pictures };
  if (status === "granted") return { id: record.id, secret: owner };
  return refuse("stale", say("wayBack.requestClosed", { status }));
}

export function withdrawRequest(record: GameRecord, key: string): void {
  const request = requestWith(record, key);
  if (request?.status === "open") request.status = "withdrawn";
}

function openRequest(
  { record, events, now }: Change,
  wanted: WantedSeat & { key: string },
  network: number | null,
): SeatRequest | Refusal {
  const owner = ownerOf(record, wanted);
  if (isRefusal(owner)) return owner;
  const refusal = makeRoom(record, owner, network, now);
  if (refusal) return refusal;

  // No picture is in two of a seat's requests, so one asker's can't be taken for another's.
  const inUse = requestsFor(record, owner).flatMap(({ choices }) => choices.flat());
  const unused = shuffled(
    PICTURES.filter((picture) => !inUse.includes(picture)),
    random,
  );
  const choices = [0, 3, 6].map((from) => unused.slice(from, from + 3));
  const request: SeatRequest = {
    number: (record.seatRequests.at(-1)?.number ?? 0) + 1,
    key: wanted.key,
    owner: owner.secret,
    network,
    askedAt: now,
    pictures: at(choices, random(choices.length)),
    choices,
    ayes: [],
    noes: [],
    agreedAt: null,
    effectiveAt: null,
    announcedTo: audienceFor(record, owner, now),
    status: "open",
  };
  record.seatRequests = [...worthKeeping(record, now), request];
  if (request.announcedTo === "table")
    events.push({ type: "seatAsked", ...seatAndName(record, wanted.seat) });
  return request;
}

function requestsFor(record: GameRecord, { secret }: Occupant): SeatRequest[] {
  return openRequests(record).filter(({ owner }) => owner === secret);
}

/** A request gives way if friends have turned it down, or if its network is hogging the places. */
function makeRoom(
  record: GameRecord,
  owner: Occupant,
  network: number | null,
  now: number,
): Refusal | null {
  const open = requestsFor(record, owner);
  if (open.length < OPEN_FOR_A_SEAT) return null;
  const heldBy = (one: number | null): number =>
    open.filter((request) => request.network === one).length;
  const isHogging = (request: SeatRequest): boolean =>
    heldBy(network) === 0 && heldBy(request.network) > 1 && request.effectiveAt === null;
  const weakest = open.find((request) => isTurnedDown(record, request)) ?? open.findLast(isHogging);
  if (!weakest) {
    const wait = Math.min(...open.map(closingTime)) - now;
    return slowDown(say("wayBack.tooManyRequests", { name: owner.name }), wait);
  }
  weakest.status = "crowdedOut";
  return null;
}

function wasAnnouncedToday({ announcedTo, askedAt }: SeatRequest, now: number): boolean {
  return announcedTo !== "nobody" && now < askedAt + DAY;
}

function audienceFor(record: GameRecord, owner: Occupant, now: number): SeatRequest["announcedTo"] {
  const today = record.seatRequests.filter((request) => wasAnnouncedToday(request, now));
  const toOwner = today.filter((request) => request.owner === owner.secret);
  const toTable = today.filter(({ announcedTo }) => announcedTo === "table");
  if (toOwner.length >= ANNOUNCED_IN_A_DAY.toOwner) return "nobody";
  return toTable.length < ANNOUNCED_IN_A_DAY.toTable ? "table" : "owner";
}

/** A stranger's many requests never push out one that has been granted and not yet collected. */
function worthKeeping(record: GameRecord, now: number): SeatRequest[] {
  const all = record.seatRequests;
  const isLatestGrant = (request: SeatRequest): boolean =>
    seatWith(record, request.owner) !== null &&
    request ===
      all.findLast(({ owner, status }) => status === "granted" && owner === request.owner);
  return all.filter(
    (request, index) =>
      request.status === "open" ||
      index >= all.length - CLOSED_KEPT ||
      wasAnnouncedToday(request, now) ||
      isLatestGrant(request),
  );
}
