import { version } from "../../package.json";
import { linkTo } from "../../shared/api/link.ts";
import { at } from "../../shared/base/lists.ts";
import { type GameEvent, waitingOn } from "../../shared/games/contract.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { isolated, listOf } from "../../shared/text/english.ts";
import { clipped } from "../notices/notice.ts";
import type { DeliveryResult } from "../notices/queue.ts";
import type { Webhook } from "../table/contact.ts";
import { isNews, type Logged, withText } from "../table/log.ts";
import { type GameRecord, waitsOf } from "../table/record.ts";
import { isPassing, postTo, type Receiver, serviceUrl } from "./web-service.ts";

export const POST_EVENTS = 60;

// Discord takes 2,000 characters. The rest is for whose turn it is, and the link.
const ROOM_FOR_NEWS = 1400;
const ROOM_FOR_NAMES = 400;

const FORUM_NEEDS_A_THREAD = 220_001;

const judgeDiscord: Receiver["judge"] = (status, code) => {
  if (code === FORUM_NEEDS_A_THREAD) {
    const failure = "That is a forum channel. Add ?thread_id= and a post's id to the address.";
    return { next: "drop", failure };
  }
  if (status === 401 || status === 404) return { next: "stop" };
  // A 400 may be one moderated message, and a 403 a passing block.
  return { next: status === 400 ? "drop" : "retry" };
};

const judgeSlack: Receiver["judge"] = (status) => {
  if ([403, 404, 410].includes(status)) return { next: "stop" };
  return { next: isPassing(status) ? "retry" : "drop" };
};

const SERVICES = {
  Discord: {
    hosts: /^((ptb|canary)\.)?discord(app)?\.com$/,
    path: /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/,
    escape: (text: string): string => text.replace(/[\\*_~`|<>#[\]()-]/g, "\\$&"),
    // The flag turns off link previews.
    body: (content: string): object => ({ content, allowed_mentions: { parse: [] }, flags: 4 }),
    // Without this, a message that wasn't saved gets no error.
    query: { wait: "true" },
    userAgent: (site: string): string => `DiscordBot (${site}, ${version})`,
    judge: judgeDiscord,
  },
  Slack: {
    hosts: /^hooks\.slack\.com$/,
    path: /^\/services(\/[\w-]+)+$/,
    escape: (text: string): string =>
      text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
    body: (text: string): object => ({ text, mrkdwn: false, unfurl_links: false }),
    query: {},
    userAgent: (): string => `PicklePost/${version}`,
    judge: judgeSlack,
  },
};

export type Service = keyof typeof SERVICES;

export function serviceOf(address: string): Service | undefined {
  return (Object.keys(SERVICES) as Service[]).find((name) => {
    const url = serviceUrl(address, SERVICES[name].hosts);
    return url && SERVICES[name].path.test(url.pathname);
  });
}

export function isForTheGroup(record: GameRecord, event: GameEvent): boolean {
  return isNews(record, event) && event.type !== "chat" && event.type !== "react";
}

/** One line, with an unseen break in anything that a chat would take for a mention or a link. */
function defused(text: string): string {
  return text.replace(/\s+/g, " ").replace(/@|:(?=\S)|\.(?=\p{L}{2})/gu, "$&\u200b");
}

/** As much of the news as fits one message, and the number of the last event that it covers. */
export function postOf(
  record: GameRecord,
  webhook: Webhook,
  events: Logged[],
): { body: object; upTo: number } {
  const { escape: escaped, body } = SERVICES[serviceOf(webhook.url) ?? "Slack"];
  const lines: string[] = [];
  let upTo = record.logLength;
  for (const event of withText(record, events)) {
    if (!isForTheGroup(record, event)) continue;
    const line = clipped(escaped(defused(event.text)), ROOM_FOR_NEWS);
    if ([...lines, line].join("\n").length > ROOM_FOR_NEWS) {
      upTo = event.n - 1;
      break;
    }
    lines.push(line);
  }
  const names = waitingOn(waitsOf(record)).map((seat) => isolated(at(record.seats, seat).name));
  if (upTo === record.logLength && names.length > 0) {
    lines.push(clipped(escaped(defused(`Over to ${listOf(names)}.`)), ROOM_FOR_NAMES));
  }
  const link = linkTo(webhook.origin, { id: record.id, secret: record.groupSecret });
  return { body: body([...(lines.length ? lines : [TITLES[record.game]]), link].join("\n")), upTo };
}

export function sendPost({ url, origin }: Webhook, body: object): Promise<DeliveryResult> {
  const name = serviceOf(url) ?? "Slack";
  const { query, userAgent, judge } = SERVICES[name];
  const address = new URL(url);
  for (const [key, value] of Object.entries(query)) address.searchParams.set(key, value);
  const headers = { "Content-Type": "application/json", "User-Agent": userAgent(origin) };
  return postTo({ name, judge }, address.href, headers, JSON.stringify(body));
}
