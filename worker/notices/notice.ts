import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { isolated, listOf } from "../../shared/text/english.ts";
import { span } from "../../shared/text/span.ts";
import { type Logged, newsFor } from "../table/log.ts";
import { type GameRecord, gameOf, waitsOf } from "../table/record.ts";
import { deadlineOf, type Topic } from "./topics.ts";

const MOST_NEWS = 8;

/** A notice in plain text, for any channel. It is made from public events, so it shows no hand. */
export type Notice = {
  headline: string;
  game: string;
  news: string[];
  asks: string[];
  sentAt: string;
};

/** "In a Pickle with Ann and Cleo" */
function gameName(record: GameRecord, seat: Seat): string {
  const others = record.seats
    .slice(0, record.dealtSeats || undefined)
    .filter((_, other) => other !== seat);
  const names = listOf(others.map(({ name }) => isolated(name)));
  return `${TITLES[record.game]}${names && ` with ${names}`}`;
}

function localTime(time: number, timeZone: string): string {
  return new Date(time).toLocaleString("en-GB", {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** A name that tells a game from another with the same friends. */
export function listedName(record: GameRecord, seat: Seat): string {
  const begun = localTime(record.createdAt, at(record.seats, seat).contact.timeZone);
  const isNeeded = waitingOn(waitsOf(record)).includes(seat);
  return `${gameName(record, seat)}, begun ${begun}${isNeeded ? ": it needs you" : ""}`;
}

export function noticeOf(
  record: GameRecord,
  seat: Seat,
  topics: Topic[],
  recent: Logged[],
  now: number,
): Notice {
  const { timeZone } = at(record.seats, seat).contact;
  const deadline = deadlineOf(topics);
  const aside = record.lobby ? null : gameOf(record).aside?.(record.state, seat);
  return {
    headline: at(topics, 0).why,
    game: gameName(record, seat),
    sentAt: `Sent ${localTime(now, timeZone)}.`,
    news: [
      ...newsFor(record, seat, recent)
        .slice(-MOST_NEWS)
        .map(({ text }) => text),
      ...(aside ? [aside] : []),
    ],
    asks: [
      ...new Set(topics.map(({ ask }) => ask)),
      ...(deadline < Infinity
        ? [`You have ${span(deadline - now)}, until ${localTime(deadline, timeZone)}.`]
        : []),
      ...new Set(
        topics.flatMap(({ meanwhile, meanwhileUntil }) =>
          meanwhile && meanwhileUntil
            ? `${meanwhile} until ${localTime(meanwhileUntil, timeZone)}.`
            : [],
        ),
      ),
    ],
  };
}

/** Cuts text to a length without splitting a surrogate pair. */
export function clipped(text: string, length: number): string {
  return text.length > length
    ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
}
