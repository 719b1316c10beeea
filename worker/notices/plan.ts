import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { MINUTE, SECOND } from "../../shared/base/time.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { isForTheGroup } from "../channels/webhook.ts";
import { clockOf } from "../table/clocks.ts";
import {
  type Contact,
  type Destination,
  destinationsOf,
  enqueue,
  type Webhook,
} from "../table/contact.ts";
import { type Change, type GameRecord, waitsOf } from "../table/record.ts";
import { type Topic, topicsFor } from "./topics.ts";

const PAST_KEYS_KEPT = 12;
const LONGEST_WEBHOOK_DELAY = 10 * SECOND;

/** Keys that are asked for, and so are not checked against the game. */
export const TEST = "test";
export const CONFIRM = "confirm";

/** Long enough for someone who is at the table to act first, and for things to add up. */
function delay(record: GameRecord, now: number): number {
  const clock = clockOf(record, now);
  const allowed = clock ? clock.at - clock.from : (record.pace.turnSeconds ?? Infinity) * SECOND;
  return Math.round(Math.min(MINUTE, allowed / 10));
}

/** The topics that this seat wants, and that have not been queued. */
function untold(record: GameRecord, seat: Seat, topics: Topic[]): Topic[] {
  const { known, everyCard } = at(record.seats, seat).contact;
  return topics.filter(
    ({ key, minor }) => (everyCard || !minor) && !known.some((one) => one.key === key),
  );
}

/** Queues what has become worth telling, and drops what no longer is. Part of every commit. */
export function planNotices(change: Change): void {
  const { record, now } = change;
  for (const [seat, { contact }] of record.seats.entries()) {
    const channels = destinationsOf(contact);
    if (channels.length === 0) continue;
    const topics = topicsFor(record, seat, now);
    const isCurrent = (key: string): boolean =>
      key === TEST || topics.some((topic) => topic.key === key);
    const unsent = channels.flatMap(({ pending }) => pending?.keys ?? []);
    // What blocks the game again after a break is news again, and so is what was never sent.
    const past = contact.known.filter(
      ({ key, blocks }) => !isCurrent(key) && !unsent.includes(key) && (!blocks || record.paused),
    );
    contact.known = [
      ...past.slice(-PAST_KEYS_KEPT),
      ...contact.known.filter(({ key }) => isCurrent(key)),
    ];
    for (const channel of channels) prune(channel, isCurrent);
    for (const { key, blocks, tellAt } of untold(record, seat, topics)) {
      if (tellAt !== undefined && tellAt > now) continue;
      contact.known.push({ key, blocks });
      for (const channel of channels) enqueue(channel, key, tellAt ?? now + delay(record, now));
    }
  }
  if (record.webhook) planPost(change, record.webhook);
}

/** The group hears of news, and of anyone who is newly needed. */
function planPost({ record, events, now }: Change, webhook: Webhook): void {
  const awaited = waitingOn(waitsOf(record));
  const isNew = awaited.some((seat) => !webhook.awaited.includes(seat));
  webhook.awaited = awaited;
  // A service that has asked us to wait is not hurried by more news.
  if (webhook.stopped || webhook.pending?.tries) return;
  if (!isNew && !events.some((event) => isForTheGroup(record, event))) return;
  enqueue(webhook, "news", now + Math.min(LONGEST_WEBHOOK_DELAY, delay(record, now)));
}

/** Someone who has just acted has seen the table, and needs to hear only of what waits on them. */
export function dropHeadsUps(contact: Contact): void {
  const isHeadsUp = (key: string): boolean =>
    contact.known.some((one) => one.key === key && !one.blocks);
  for (const channel of destinationsOf(contact)) prune(channel, (key) => !isHeadsUp(key));
}

export function prune(channel: Destination, keeps: (key: string) => boolean): void {
  const keys = channel.pending?.keys.filter(keeps) ?? [];
  channel.pending = channel.pending && keys.length > 0 ? { ...channel.pending, keys } : null;
}

/** When the next topic with a time of its own comes up. */
export function nextTopic(record: GameRecord, now: number): number {
  const times = record.seats.flatMap(({ contact }, seat) =>
    destinationsOf(contact).length > 0 ? untold(record, seat, topicsFor(record, seat, now)) : [],
  );
  return Math.min(...times.map(({ tellAt }) => tellAt ?? Infinity));
}

export function nextNotice(record: GameRecord, now: number): number {
  const channels = [
    record.webhook,
    ...record.seats.flatMap(({ contact }) => [contact.email, contact.push]),
  ];
  const times = channels.map((channel) => channel?.pending?.dueAt ?? Infinity);
  return Math.min(...times, nextTopic(record, now));
}
