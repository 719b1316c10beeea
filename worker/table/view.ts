import { type Parts, type Seat, type Sight, waitingOn } from "../../shared/game.ts";
import { at, range } from "../../shared/list.ts";
import type { Chat, View, Yours } from "../../shared/protocol.ts";
import { noticeState } from "../notify/settings.ts";
import { electorate } from "./ballots.ts";
import { expiryOf } from "./expiry.ts";
import { hasJury } from "./jury.ts";
import type { Visit } from "./links.ts";
import { type Logged, newsFor, worded } from "./log.ts";
import { lateAt } from "./presence.ts";
import { clockOf } from "./schedule.ts";
import { gameOf, type Sheet, statusOf, waitsOf, winnersOf } from "./sheet.ts";
import { nudgeAt } from "./talk.ts";

/** The characters of JSON that the news may take, and the chat too. Only huge messages reach it. */
const ROOM_FOR_EVENTS = 24_000;

function latestThatFit<Entry>(entries: Entry[]): Entry[] {
  let room = ROOM_FOR_EVENTS;
  const tooMany = entries.findLastIndex((entry) => {
    room -= JSON.stringify(entry).length;
    return room < 0;
  });
  return entries.slice(tooMany + 1);
}

function sightOf(sheet: Sheet, you: Seat | null): Sight<Parts> {
  const game = gameOf(sheet);
  if (sheet.lobby) {
    return {
      options: game.optionsToShow?.(sheet.lobby.options) ?? sheet.lobby.options,
      table: null,
      legal: [],
    };
  }
  const role = you === null ? "gone" : at(sheet.seats, you).role;
  const sight = game.view(sheet.state, role === "gone" ? null : you);
  if (role === "gone" || sheet.paused || statusOf(sheet) === "over") return { ...sight, legal: [] };
  return sheet.asleep || role === "away" || sheet.seats[you ?? -1]?.vacant
    ? { ...sight, legal: [...sight.legal, "wake"] }
    : sight;
}

function yoursOf(sheet: Sheet, you: Seat): Yours {
  const sitter = at(sheet.seats, you);
  return {
    handedOut: sitter.handedOut,
    notices: noticeState(sheet, you),
    nudgeAt: nudgeAt(sitter),
    handOver: range(sheet.seats.length).filter((seat) =>
      at(sheet.seats, seat).couriers.includes(you),
    ),
  };
}

export function viewOf(
  { sheet, seat: you, secret, now }: Visit,
  { recent, chats }: { recent: Logged[]; chats: Logged[] },
): View {
  const clock = clockOf(sheet, now);
  const hasAsked = sheet.applicants.some((applicant) => applicant.secret === secret);
  return {
    id: sheet.id,
    game: sheet.game,
    pace: sheet.pace,
    version: sheet.version,
    now,
    status: statusOf(sheet),
    you,
    yours: you === null ? null : yoursOf(sheet, you),
    seats: sheet.seats.map(({ name, role, vacant }, seat) => ({
      name,
      role,
      vacant,
      lateAt: lateAt(sheet, seat),
    })),
    openSeats: sheet.lobby?.openSeats ?? 0,
    bots: sheet.lobby?.bots ?? 0,
    waitingOn: waitingOn(waitsOf(sheet)),
    deadline: clock?.at ?? null,
    clock: clock?.name ?? null,
    asleep: sheet.asleep,
    paused: sheet.paused,
    expiresAt: expiryOf(sheet),
    winners: winnersOf(sheet) ?? [],
    ...sightOf(sheet, you),
    ballots: sheet.ballots.map((ballot) => ({ ...ballot, ...electorate(sheet, ballot) })),
    jury: hasAsked ? "asked" : hasJury(sheet) ? "open" : "closed",
    rematch: sheet.next !== null,
    groupSecret: sheet.groupSecret,
    logLength: sheet.logLength,
    news: latestThatFit(newsFor(sheet, you, recent)),
    chatCount: sheet.chatCount,
    talk: latestThatFit(worded(sheet, chats as (Logged & Chat)[])),
  };
}
