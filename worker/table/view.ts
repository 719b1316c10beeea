import type { Chat, View, Yours } from "../../shared/api/answers.ts";
import { at, range } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { type GameTypes, type GameView, waitingOn } from "../../shared/games/contract.ts";
import { noticeState } from "../channels/settings.ts";
import type { Access } from "./access.ts";
import { electorate } from "./ballots.ts";
import { clockOf } from "./clocks.ts";
import { expiryOf } from "./expiry.ts";
import { hasJury } from "./jury.ts";
import { type Logged, newsFor, withText } from "./log.ts";
import { lateAt } from "./presence.ts";
import { type GameRecord, gameOf, statusOf, waitsOf, winnersOf } from "./record.ts";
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

function gameViewOf(record: GameRecord, you: Seat | null): GameView<GameTypes> {
  const game = gameOf(record);
  if (record.lobby) {
    return {
      options: game.optionsToShow?.(record.lobby.options) ?? record.lobby.options,
      table: null,
      legal: [],
    };
  }
  const role = you === null ? "gone" : at(record.seats, you).role;
  const view = game.view(record.state, role === "gone" ? null : you);
  if (role === "gone" || record.paused || statusOf(record) === "over")
    return { ...view, legal: [] };
  return record.asleep || role === "away" || record.seats[you ?? -1]?.vacant
    ? { ...view, legal: [...view.legal, "wake"] }
    : view;
}

function yoursOf(record: GameRecord, you: Seat): Yours {
  const occupant = at(record.seats, you);
  return {
    handedOut: occupant.handedOut,
    notices: noticeState(record, you),
    nudgeAt: nudgeAt(occupant),
    handOver: range(record.seats.length).filter((seat) =>
      at(record.seats, seat).couriers.includes(you),
    ),
  };
}

export function viewOf(
  { record, seat: you, secret, now }: Access,
  { recent, chats }: { recent: Logged[]; chats: Logged[] },
): View {
  const clock = clockOf(record, now);
  const hasAsked = record.applicants.some((applicant) => applicant.secret === secret);
  return {
    id: record.id,
    game: record.game,
    pace: record.pace,
    version: record.version,
    now,
    status: statusOf(record),
    you,
    yours: you === null ? null : yoursOf(record, you),
    seats: record.seats.map(({ name, role, vacant }, seat) => ({
      name,
      role,
      vacant,
      lateAt: lateAt(record, seat),
    })),
    openSeats: record.lobby?.openSeats ?? 0,
    bots: record.lobby?.bots ?? 0,
    waitingOn: waitingOn(waitsOf(record)),
    deadline: clock?.at ?? null,
    clock: clock?.name ?? null,
    asleep: record.asleep,
    paused: record.paused,
    expiresAt: expiryOf(record),
    winners: winnersOf(record) ?? [],
    ...gameViewOf(record, you),
    ballots: record.ballots.map((ballot) => ({ ...ballot, ...electorate(record, ballot) })),
    jury: hasAsked ? "asked" : hasJury(record) ? "open" : "closed",
    rematch: record.next !== null,
    groupSecret: record.groupSecret,
    logLength: record.logLength,
    news: latestThatFit(newsFor(record, you, recent)),
    chatCount: record.chatCount,
    talk: latestThatFit(withText(record, chats as (Logged & Chat)[])),
  };
}
