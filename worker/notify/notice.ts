import { isolated, listOf } from "../../shared/english.ts";
import { type Seat, waitingOn } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { span } from "../../shared/time.ts";
import { type Logged, newsFor } from "../table/log.ts";
import { gameOf, type Sheet, waitsOf } from "../table/sheet.ts";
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
function gameName(sheet: Sheet, seat: Seat): string {
  const others = sheet.seats
    .slice(0, sheet.dealtSeats || undefined)
    .filter((_, other) => other !== seat);
  const names = listOf(others.map(({ name }) => isolated(name)));
  return `${gameOf(sheet).title}${names && ` with ${names}`}`;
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
export function listedName(sheet: Sheet, seat: Seat): string {
  const begun = localTime(sheet.createdAt, at(sheet.seats, seat).contact.timeZone);
  const isNeeded = waitingOn(waitsOf(sheet)).includes(seat);
  return `${gameName(sheet, seat)}, begun ${begun}${isNeeded ? ": it needs you" : ""}`;
}

export function noticeOf(
  sheet: Sheet,
  seat: Seat,
  topics: Topic[],
  recent: Logged[],
  now: number,
): Notice {
  const { timeZone } = at(sheet.seats, seat).contact;
  const deadline = deadlineOf(topics);
  const aside = sheet.lobby ? null : gameOf(sheet).aside?.(sheet.state, seat);
  return {
    headline: at(topics, 0).why,
    game: gameName(sheet, seat),
    sentAt: `Sent ${localTime(now, timeZone)}.`,
    news: [
      ...newsFor(sheet, seat, recent)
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
