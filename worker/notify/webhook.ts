import { isolated, listOf } from "../../shared/english.ts";
import { type GameEvent, waitingOn } from "../../shared/game.ts";
import { linkTo } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { isNews, type Logged, worded } from "../table/log.ts";
import { gameOf, type Sheet, waitsOf } from "../table/sheet.ts";
import type { Outcome, Webhook } from "./contact.ts";
import { clipped } from "./notice.ts";
import { postTo, serviceUrl } from "./receiver.ts";

export const POST_EVENTS = 60;

// Discord takes 2,000 characters. The rest is for whose turn it is, and the link.
const ROOM_FOR_NEWS = 1400;
const ROOM_FOR_NAMES = 400;

const SERVICES = {
  Discord: {
    hosts: /^((ptb|canary)\.)?discord(app)?\.com$/,
    path: /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/,
    escape: (text: string): string => text.replace(/[\\*_~`|<>#[\]()-]/g, "\\$&"),
    // The flag turns off link previews.
    body: (content: string): object => ({ content, allowed_mentions: { parse: [] }, flags: 4 }),
  },
  Slack: {
    hosts: /^hooks\.slack\.com$/,
    path: /^\/services(\/[\w-]+)+$/,
    escape: (text: string): string =>
      text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    body: (text: string): object => ({ text, mrkdwn: false, unfurl_links: false }),
  },
};

export type Service = keyof typeof SERVICES;

export function serviceOf(address: string): Service | undefined {
  return (Object.keys(SERVICES) as Service[]).find((name) => {
    const url = serviceUrl(address, SERVICES[name].hosts);
    return url && SERVICES[name].path.test(url.pathname);
  });
}

export function isForTheGroup(sheet: Sheet, event: GameEvent): boolean {
  return isNews(sheet, event) && event.type !== "chat" && event.type !== "react";
}

/** One line, with an unseen break in anything that a chat would take for a mention or a link. */
function defused(text: string): string {
  return text.replace(/\s+/g, " ").replace(/@|:(?=\S)|\.(?=\p{L}{2})/gu, "$&\u200b");
}

/** As much of the news as fits one message, and the number of the last event that it covers. */
export function postOf(
  sheet: Sheet,
  webhook: Webhook,
  events: Logged[],
): { body: object; upTo: number } {
  const { escape: escaped, body } = SERVICES[serviceOf(webhook.url) ?? "Slack"];
  const lines: string[] = [];
  let upTo = sheet.logLength;
  for (const event of worded(sheet, events)) {
    if (!isForTheGroup(sheet, event)) continue;
    const line = clipped(escaped(defused(event.text)), ROOM_FOR_NEWS);
    if ([...lines, line].join("\n").length > ROOM_FOR_NEWS) {
      upTo = event.n - 1;
      break;
    }
    lines.push(line);
  }
  const names = waitingOn(waitsOf(sheet)).map((seat) => isolated(at(sheet.seats, seat).name));
  if (upTo === sheet.logLength && names.length > 0) {
    lines.push(clipped(escaped(defused(`Over to ${listOf(names)}.`)), ROOM_FOR_NAMES));
  }
  const link = linkTo(webhook.origin, { id: sheet.id, secret: sheet.groupSecret });
  return { body: body([...(lines.length ? lines : [gameOf(sheet).title]), link].join("\n")), upTo };
}

export function sendPost(url: string, body: object): Promise<Outcome> {
  return postTo(
    `${serviceOf(url)}`,
    url,
    { "Content-Type": "application/json" },
    JSON.stringify(body),
  );
}
