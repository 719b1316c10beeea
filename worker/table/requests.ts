import type { Seat } from "../../shared/game.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { TableRequests } from "../../shared/requests.ts";
import { castBallot } from "./ballots.ts";
import { markActive } from "./expiry.ts";
import { applyForJury } from "./jury.ts";
import { deal, join } from "./lobby.ts";
import type { Logged } from "./log.ts";
import { leave, setPaused, showUp } from "./presence.ts";
import { replaceLink, who } from "./seats.ts";
import { begin, type Change, isSameSheet, type Sheet } from "./sheet.ts";
import { chat, nudge, react } from "./talk.ts";

export type TableRequest = {
  [Name in keyof TableRequests]: { name: Name; body: TableRequests[Name] };
}[keyof TableRequests];

export type Arrival = Extract<TableRequest, { name: "join" | "jury" }>;

export function isArrival(request: TableRequest): request is Arrival {
  return request.name === "join" || request.name === "jury";
}

/** Returns the newcomer's secret. */
export function arrive(
  change: Change,
  seat: Seat | null,
  { name, body }: Arrival,
): string | Refusal {
  if (seat !== null)
    return refuse("not_now", "You already have a seat. Joining takes the group link.");
  markActive(change.sheet, change.now);
  return name === "join" ? join(change, body) : applyForJury(change, body);
}

/** Returns a new secret, if the request makes one. */
export function carryOut(
  change: Change,
  seat: Seat,
  request: Exclude<TableRequest, Arrival>,
  lookUp: (n: number) => Logged | undefined,
): string | Refusal | null {
  showUp(change, seat);
  switch (request.name) {
    case "start":
      return deal(change);
    case "link":
      change.events.push({ type: "relinked", ...who(change.sheet, seat) });
      return replaceLink(change.sheet, seat, request.body.key);
    case "leave":
      leave(change, seat);
      return null;
    case "pause":
    case "resume":
      return setPaused(change, seat, request.name === "pause");
    case "nudge":
      return nudge(change, seat);
    case "ballot":
      return castBallot(change, seat, request.body);
    case "chat":
      return chat(change, seat, request.body);
    case "react":
      return react(change, seat, request.body.emoji, lookUp(request.body.n));
  }
}

/** Whether a request, such as resuming a running game, left nothing that is worth storing. */
export function didNothing(before: Sheet, seat: Seat, change: Change): boolean {
  if (change.events.length > 0 || before.seats[seat]?.vacant) return false;
  const onlyShownUp = begin(before, change.now);
  showUp(onlyShownUp, seat);
  return isSameSheet(onlyShownUp.sheet, change.sheet);
}
