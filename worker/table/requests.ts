// What a request does to the table: the first stop for a move, and for all else that a link can ask.

import type { Link } from "../../shared/api/link.ts";
import type { TableRequests } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { sameSecret } from "../platform/secrets.ts";
import { type Access, seated } from "./access.ts";
import { castBallot } from "./ballots.ts";
import { markActive } from "./expiry.ts";
import { applyForJury } from "./jury.ts";
import { setClosed } from "./latecomers.ts";
import { changeLimit, renewLimits } from "./limits.ts";
import { deal, join, sit } from "./lobby.ts";
import type { Log, RequestId } from "./log.ts";
import { makeMove } from "./moves.ts";
import { leave, markPresent, setPaused } from "./presence.ts";
import { noteLanguage } from "./reader.ts";
import { beginChange, type Change, type GameRecord, isSameRecord } from "./record.ts";
import { changeFace, giveLink, replaceLink, seatAndName } from "./seats.ts";
import { chat, laughAtLatestPlay, nudge, react } from "./talk.ts";
import { setPin } from "./way-back/pin.ts";
import { vouch } from "./way-back/vouching.ts";

export type TableRequest = {
  [Name in keyof TableRequests]: { name: Name; body: TableRequests[Name] };
}[keyof TableRequests];

type Arrival = Extract<TableRequest, { name: "join" | "jury" }>;

export function isArrival(request: TableRequest): request is Arrival {
  return request.name === "join" || request.name === "jury";
}

/** What to store, if anything. A request with an `id` is carried out only once. */
type Decision<Record> = { change?: Change<Record>; id?: RequestId };

export function decide<R extends GameRecord>(
  access: Access<R>,
  request: TableRequest,
  log: Log,
): Decision<R> | Refusal {
  const change = beginChange(access.record, access.now);
  renewLimits(change);
  if (isArrival(request)) return arrive(change, access.seat, request) ?? { change };
  const id = idOf(access.seat, request);
  if (id && log.hasRequest(id)) return {};
  const player = seated(access);
  if (isRefusal(player)) return player;
  const { record, seat } = player;
  const occupant = at(change.record.seats, seat);
  const limit = isWayOut(request) ? null : changeLimit(change.record, seat);
  const refusal = limit ?? carryOut(change, player, request, log);
  if (refusal) return refusal;
  if (!id && didNothing(record, seat, change)) return {};
  occupant.changes++;
  return { change, id };
}

function idOf(seat: Seat | null, { name, body }: TableRequest): RequestId | undefined {
  const id = name === "moves" ? body.id : name === "chat" && body.id && { chat: body.id };
  return id && seat !== null ? { seat, id } : undefined;
}

/** These work past the limits, which is safe because none changes anything a second time. */
function isWayOut({ name, body }: TableRequest): boolean {
  return name === "ballot"
    ? body.kind === "end" && body.agree
    : name === "leave" || name === "resume" || name === "vouch";
}

function arrive(change: Change, seat: Seat | null, { name, body }: Arrival): Refusal | null {
  if (seat !== null) return refuse("not_now", say("refusals.alreadySeated"));
  markActive(change.record, change.now);
  return changeLimit(change.record, null) ?? (name === "join" ? join : applyForJury)(change, body);
}

function carryOut(
  change: Change,
  { seat, language }: Access & { seat: Seat },
  { name, body }: Exclude<TableRequest, Arrival>,
  log: Log,
): Refusal | null {
  const { record } = change;
  if (name === "moves") {
    noteLanguage(record, seat, language);
    const refusal = makeMove(change, seat, body.move);
    if (!refusal && body.laugh) laughAtLatestPlay(change, seat, log);
    return refusal;
  }
  markPresent(change, seat);
  switch (name) {
    case "start":
      return deal(change);
    case "sit":
      return sit(change, seat);
    case "face":
      return changeFace(record, seat, body.face);
    case "pin":
      return setPin(record, seat, body.pin);
    case "vouch":
      return vouch(change, seat, body);
    case "link":
      change.events.push({ type: "relinked", ...seatAndName(record, seat) });
      replaceLink(record, seat, "replaced", body.key);
      return giveLink(change, at(record.seats, seat));
    case "leave":
      leave(change, seat);
      return null;
    case "pause":
    case "resume":
      return setPaused(change, seat, name === "pause");
    case "close":
    case "open":
      return setClosed(change, seat, name === "close");
    case "nudge":
      return nudge(change, seat);
    case "ballot":
      return castBallot(change, seat, body);
    case "chat":
      return chat(change, seat, body);
    case "react":
      return react(change, seat, body.emoji, log.eventsAfter(body.n - 1, 1)[0]);
  }
}

/** Whether a request, such as resuming a running game, left nothing that is worth storing. */
function didNothing(before: GameRecord, seat: Seat, change: Change): boolean {
  if (change.events.length > 0 || before.seats[seat]?.vacant) return false;
  const onlyPresent = beginChange(before, change.now);
  markPresent(onlyPresent, seat);
  return isSameRecord(onlyPresent.record, change.record);
}

/** The link that a request made when it was first sent, if its answer never arrived. */
export function linkMadeBefore(record: GameRecord, request: TableRequest): Link | undefined {
  const key = (isArrival(request) || request.name === "link") && request.body.key;
  const holder =
    key && [...record.seats, ...record.applicants].find((one) => sameSecret(key, one.key ?? ""));
  return holder ? { id: record.id, secret: holder.secret } : undefined;
}

/** The new link of a player who lost theirs, for one of those who voted for it. */
export function linkToHandOver({ id, seats }: GameRecord, by: Seat, seat: Seat): Link | Refusal {
  const occupant = seats[seat];
  return occupant?.mayFetchLink.includes(by)
    ? { id, secret: occupant.secret }
    : refuse("not_now", say("refusals.nothingToHandOver"));
}
