import type { Ballot, SeatView, View, YourSeat } from "../../shared/api/answers.ts";
import { at, range } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { type GameTypes, type GameView, waitingOn } from "../../shared/games/contract.ts";
import type { Access } from "./access.ts";
import { KINDS } from "./ballot-kinds.ts";
import { electorate, hasSay, proposalsFor } from "./ballots.ts";
import { clockOf } from "./clocks.ts";
import { expiryOf } from "./expiry.ts";
import { hasJury } from "./jury.ts";
import { isEstablished, seatForLatecomer } from "./latecomers.ts";
import type { Log } from "./log.ts";
import { logEntries } from "./log.ts";
import { type NewsLog, newsFor } from "./news.ts";
import { lateAt } from "./presence.ts";
import { asPlayed, readerFor } from "./reader.ts";
import {
  type GameRecord,
  gameOf,
  isEndless,
  rankingOf,
  seriesOf,
  statusOf,
  waitsOf,
  winnersOf,
} from "./record.ts";
import { isCrowded, mayPlayAgain } from "./rematch.ts";
import { faceOf } from "./seats.ts";
import { nudgeAt } from "./talk.ts";
import { pinStateOf } from "./way-back/pin.ts";
import { canBeVouchedFor, seatRequestsFor } from "./way-back/vouching.ts";

/** The store adds what the table doesn't know. */
export type TableView = Omit<View, "publicUrl" | "yours" | "seats"> & {
  yours: YourSeat | null;
  seats: Omit<SeatView, "hasAlerts">[];
};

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
      options: game.nouns?.optionsToShow(record.lobby.options) ?? record.lobby.options,
      table: null,
      legal: [],
    };
  }
  const role = you === null ? "gone" : at(record.seats, you).role;
  const isWatching = role === "gone" || role === "spectator";
  const view = game.view(record.state, isWatching ? null : you);
  if (isWatching || record.paused || statusOf(record) === "over") return { ...view, legal: [] };
  return record.asleep || role === "away" || record.seats[you ?? -1]?.vacant
    ? { ...view, legal: [...view.legal, "wake"] }
    : view;
}

function ballotViewOf(record: GameRecord, ballot: Ballot): View["ballots"][number] {
  const { voters, needed } = electorate(record, ballot);
  return {
    ...ballot,
    voters,
    needed,
    timeToObject: KINDS[ballot.kind].timeToObject(record, needed),
  };
}

function seatViewOf(record: GameRecord, seat: Seat, you: Seat | null): TableView["seats"][number] {
  const occupant = at(record.seats, seat);
  const { name, role, vacant, colour } = occupant;
  const hasWayBack = you === null && role !== "bot" && role !== "gone";
  return {
    name,
    face: faceOf(occupant),
    colour: colour ?? undefined,
    role,
    vacant,
    lateAt: lateAt(record, seat),
    waysBack: hasWayBack
      ? { pin: pinStateOf(occupant), mail: false, friends: canBeVouchedFor(record, seat) }
      : undefined,
  };
}

function yoursOf(record: GameRecord, you: Seat, now: number): YourSeat {
  const occupant = at(record.seats, you);
  return {
    handedOut: occupant.handedOut,
    hasMoved: occupant.newsAfter > 0,
    knowsGame: occupant.playedBefore.includes(record.game),
    hasSeenResult: occupant.hasSeenResult,
    chatReadTo: occupant.chatReadTo,
    isLinkAwaited: occupant.mayFetchLink.length > 0,
    pin: pinStateOf(occupant),
    pinTriedAt: occupant.pin?.triedAt ?? null,
    isEstablished: isEstablished(record, you),
    mayPlayAgain: mayPlayAgain(record, you),
    mayEnd: hasSay(record, "end", you),
    language: occupant.language,
    isLanguageChosen: occupant.isLanguageChosen,
    nudgeAt: nudgeAt(occupant),
    proposals: proposalsFor(record, you, now),
    handOver: range(record.seats.length).filter((seat) =>
      at(record.seats, seat).mayFetchLink.includes(you),
    ),
  };
}

export function viewOf(
  { record, seat: you, secret, now, language }: Access,
  log: NewsLog & Pick<Log, "chats">,
): TableView {
  const { next } = record;
  const clock = clockOf(record, now);
  const hasAsked = record.applicants.some((applicant) => applicant.secret === secret);
  const reader = readerFor(record, language);
  return reader.withNouns<TableView>({
    id: record.id,
    game: record.game,
    pace: record.pace,
    version: record.version,
    now,
    createdAt: record.createdAt,
    status: statusOf(record),
    you,
    yours: you === null ? null : yoursOf(record, you, now),
    seats: range(record.seats.length).map((seat) => seatViewOf(record, seat, you)),
    openSeats: record.lobby?.openSeats ?? 0,
    bots: record.lobby?.bots ?? 0,
    fewestPlayers: gameOf(record).players.min,
    takesLatecomers: seatForLatecomer(record) !== null,
    isClosed: record.isClosed,
    waitingOn: waitingOn(waitsOf(record)),
    deadline: clock?.at ?? null,
    clock: clock?.name ?? null,
    asleep: record.asleep,
    paused: record.paused,
    isEndless: isEndless(record),
    expiresAt: expiryOf(record),
    winners: winnersOf(record) ?? [],
    ranking: reader.withText(rankingOf(record)),
    ...reader.withText(gameViewOf(record, you)),
    ballots: record.ballots.map((ballot) => ballotViewOf(record, ballot)),
    requests: seatRequestsFor(record, you),
    jury: hasAsked ? "asked" : hasJury(record) ? "open" : "closed",
    series: seriesOf(record),
    rematch: record.next !== null,
    next: next && {
      id: next.id,
      groupSecret: next.groupSecret,
      game: next.game,
      startedBy: next.startedBy,
      isCrowded: isCrowded(record, next.game),
    },
    groupSecret: record.groupSecret,
    logLength: record.logLength,
    news: latestThatFit(newsFor(record, you, log, reader)),
    chatCount: record.chatCount,
    talk: latestThatFit(logEntries(record, log.chats, reader) as View["talk"]),
    asPlayed: asPlayed(record, reader),
  });
}
