import type { LogEntry } from "../../shared/api/answers.ts";
import { linkTo } from "../../shared/api/link.ts";
import type { Reader } from "../../shared/api/reader.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { type Message, say, type Text } from "../../shared/text/message.ts";
import { spanOf } from "../../shared/text/span.ts";
import { newsFor } from "../table/news.ts";
import { readerFor } from "../table/reader.ts";
import { type GameRecord, gameOf } from "../table/record.ts";
import type { Delivery } from "./channel.ts";
import { contactOf } from "./state.ts";
import { deadlineOf } from "./topic.ts";

/** One seat's notice in words, for any channel. It is made from public events, so it shows no hand. */
export type Notice = {
  seat: Seat;
  /** Has worded all of this, and words whatever a channel adds. */
  reader: Reader;
  headline: string;
  subject: string;
  /** What to do about it, and where on the page. */
  job?: { label: string; screen: string };
  game: string;
  news: LogEntry[];
  /** When this channel last told of something that the game was waiting for, or 0. */
  toldAt: number;
  privateNote: string | null;
  asks: string[];
  link: string;
  /** Infinity if there is none. */
  deadline: number;
};

export function noticeOf({ record, seat, to, topics, log, now }: Delivery): Notice {
  if (seat === null) throw new Error("The group has no notice of its own");
  const { secret, language } = at(record.seats, seat);
  const reader = readerFor(record, language);
  const { inWords, withText } = reader;
  const local = (time: number): string => localTime(time, contactOf(record, seat).timeZone, reader);
  const deadline = deadlineOf(topics);
  const privateNote = record.lobby ? null : gameOf(record).mail.privateNote?.(record.state, seat);
  const timeLeft =
    deadline < Infinity &&
    say("notices.timeLeft", { span: spanOf(deadline - now), time: local(deadline) });
  const chances = topics.flatMap(({ meanwhile, meanwhileUntil }) =>
    meanwhile && meanwhileUntil
      ? say("notices.until", { chance: meanwhile, time: local(meanwhileUntil) })
      : [],
  );
  const asks = [...topics.map(({ ask }) => ask), ...(timeLeft ? [timeLeft] : []), ...chances];
  const { why, subject, job } = at(topics, 0);
  const game = gameName(record, seat);
  return {
    seat,
    reader,
    headline: inWords(why),
    subject: inWords(subject ?? say("notices.subject", { headline: why, game })),
    job: withText(job),
    game: inWords(game),
    news: newsFor(record, seat, log, reader),
    toldAt: to.toldAt ?? 0,
    privateNote: privateNote ? inWords(privateNote) : null,
    asks: [...new Set(asks.map(inWords))],
    link: linkTo(to.origin, { id: record.id, secret }),
    deadline,
  };
}

const MOST_NEWS = 8;

/** The latest of these events in words, and the seat's private note. */
export function newsLines({ privateNote }: Notice, news: LogEntry[]): string[] {
  return [...news.slice(-MOST_NEWS).map(({ text }) => text), ...(privateNote ? [privateNote] : [])];
}

/** Cuts text to a length without splitting a surrogate pair. */
export function clipped(text: string, length: number): string {
  return text.length > length
    ? `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`
    : text;
}

const MOST_NAMES = 7;
const NAMES_OF_A_CROWD = 3;

/** A crowd is named by its first few. */
export function fewOf(names: string[]): Text[] {
  if (names.length <= MOST_NAMES) return names;
  return [
    ...names.slice(0, NAMES_OF_A_CROWD),
    say("notices.others", { count: names.length - NAMES_OF_A_CROWD }),
  ];
}

/** "In a Pickle with Ann and Cleo" */
export function gameName(record: GameRecord, seat: Seat): Message {
  const others = record.seats
    .slice(0, record.dealtSeats || undefined)
    .filter((_, other) => other !== seat)
    .map(({ name }) => name);
  return say("notices.game", {
    title: TITLES[record.game],
    others: fewOf(others),
    count: others.length,
  });
}

export function localTime(time: number, timeZone: string, { grammar }: Reader): string {
  return new Date(time).toLocaleString(grammar.locale, {
    timeZone,
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
}
