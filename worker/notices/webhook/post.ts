import { linkTo } from "../../../shared/api/link.ts";
import { at } from "../../../shared/base/lists.ts";
import { waitingOn } from "../../../shared/games/contract.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import type { Language } from "../../../shared/text/languages.ts";
import { say } from "../../../shared/text/message.ts";
import { isNews, type Logged, logEntries } from "../../table/log.ts";
import { readerFor } from "../../table/reader.ts";
import { type AnyEvent, type GameRecord, isEndless, waitsOf } from "../../table/record.ts";
import { clipped, fewOf } from "../compose.ts";
import { SERVICES, serviceOf } from "./chat-services.ts";

/** `upTo` is the number of the last event that it covers. */
export type Post = { url: string; origin: string; body: object; upTo: number };

// Discord takes 2,000 characters. The rest is for whose turn it is, and the link.
const ROOM_FOR_NEWS = 1400;
const ROOM_FOR_NAMES = 400;

export function isForTheGroup(record: GameRecord, event: AnyEvent): boolean {
  const isTalk = event.source !== "game" && (event.type === "chat" || event.type === "react");
  return isNews(record, event) && !isTalk;
}

/** One line, with an unseen break in anything that a chat would take for a mention or a link. */
function defused(text: string): string {
  return text.replace(/\s+/g, " ").replace(/@|:(?=\S)|\.(?=\p{L}{2})/gu, "$&\u200b");
}

/** As much of the news as fits one message. */
export function postOf(
  record: GameRecord,
  { url, origin }: { url: string; origin: string },
  language: Language,
  events: Logged[],
): Post {
  const { escape: escaped, body } = SERVICES[serviceOf(url) ?? "Slack"];
  const reader = readerFor(record, language);
  const line = (text: string, room: number): string => clipped(escaped(defused(text)), room);
  const news = events.filter((event) => isForTheGroup(record, event));
  const lines: string[] = [];
  let upTo = record.logLength;
  for (const { n, text } of logEntries(record, news, reader)) {
    if ([...lines, line(text, ROOM_FOR_NEWS)].join("\n").length > ROOM_FOR_NEWS) {
      upTo = n - 1;
      break;
    }
    lines.push(line(text, ROOM_FOR_NEWS));
  }
  const names = waitingOn(waitsOf(record)).map((seat) => at(record.seats, seat).name);
  if (upTo === record.logLength && names.length > 0 && !isEndless(record))
    lines.push(
      line(reader.inWords(say("notices.overTo", { names: fewOf(names) })), ROOM_FOR_NAMES),
    );
  const link = linkTo(origin, { id: record.id, secret: record.groupSecret });
  const text = [...(lines.length ? lines : [TITLES[record.game]]), link].join("\n");
  return { url, origin, body: body(text), upTo };
}
