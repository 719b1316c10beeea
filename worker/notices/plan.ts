import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { MINUTE, SECOND } from "../../shared/base/time.ts";
import { waitingOn } from "../../shared/games/contract.ts";
import { clockOf } from "../table/clocks.ts";
import { type Contact, destinationsOf, type Webhook } from "../table/contact.ts";
import type { AnyEvent } from "../table/events.ts";
import { isNews } from "../table/log.ts";
import {
  allDestinations,
  type Change,
  type GameRecord,
  groupDestinations,
  waitsOf,
} from "../table/record.ts";
import { enqueue, prune, TEST } from "./queue.ts";
import { ridesAlong, type Topic, topicsFor } from "./topics.ts";

const PAST_KEYS_KEPT = 12;
const LONGEST_GROUP_DELAY = 10 * SECOND;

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
  const { record, now, actor } = change;
  if (actor) dropHeadsUps(actor.contact);
  for (const [seat, { contact }] of record.seats.entries()) {
    const destinations = destinationsOf(contact);
    if (destinations.length === 0) continue;
    const topics = topicsFor(record, seat, now);
    const isCurrent = (key: string): boolean =>
      key === TEST || topics.some((topic) => topic.key === key);
    const unsent = destinations.flatMap(({ pending }) => pending?.keys ?? []);
    // What blocks the game again after a break is news again, and so is what was never sent.
    const past = contact.known.filter(
      ({ key, blocks }) => !isCurrent(key) && !unsent.includes(key) && (!blocks || record.paused),
    );
    contact.known = [
      ...past.slice(-PAST_KEYS_KEPT),
      ...contact.known.filter(({ key }) => isCurrent(key)),
    ];
    for (const to of destinations) prune(to, isCurrent);
    const dueAt = ({ tellAt }: Topic): number => tellAt ?? now + delay(record, now);
    for (const topic of untold(record, seat, topics)) {
      const { key, blocks, tellAt } = topic;
      if (tellAt !== undefined && tellAt > now) continue;
      contact.known.push({ key, blocks });
      for (const to of destinations) enqueue(to, key, dueAt(topic));
    }
    planMail(contact, topics, dueAt);
  }
  for (const group of groupDestinations(record)) planPost(change, group);
}

/** A heads-up gets no mail, unless the game then comes to wait for it. */
function planMail(contact: Contact, topics: Topic[], dueAt: (topic: Topic) => number): void {
  const { email } = contact;
  if (!email?.pass) return;
  for (const topic of topics) {
    const known = contact.known.find(({ key }) => key === topic.key);
    if (!known) continue;
    if (ridesAlong(topic, contact) && email.pending?.keys.includes(topic.key)) {
      prune(email, (key) => key !== topic.key);
      known.awaitsMail = true;
    } else if (known.awaitsMail && !ridesAlong(topic, contact)) {
      enqueue(email, topic.key, dueAt(topic));
      Object.assign(known, { awaitsMail: false, blocks: topic.blocks });
    }
  }
}

export function isForTheGroup(record: GameRecord, event: AnyEvent): boolean {
  const isTalk = event.source !== "game" && (event.type === "chat" || event.type === "react");
  return isNews(record, event) && !isTalk;
}

/** The group hears of news, and of anyone who is newly needed. */
function planPost({ record, events, now }: Change, group: Webhook): void {
  const awaited = waitingOn(waitsOf(record));
  const isNew = awaited.some((seat) => !group.awaited.includes(seat));
  group.awaited = awaited;
  // A service that has asked us to wait is not hurried by more news.
  if (group.stopped || group.pending?.tries) return;
  if (!isNew && !events.some((event) => isForTheGroup(record, event))) return;
  enqueue(group, "news", now + Math.min(LONGEST_GROUP_DELAY, delay(record, now)));
}

/** Someone who has just acted has seen the table, and needs to hear only of what waits on them. */
function dropHeadsUps(contact: Contact): void {
  const isHeadsUp = (key: string): boolean =>
    contact.known.some((one) => one.key === key && !one.blocks);
  for (const to of destinationsOf(contact)) prune(to, (key) => !isHeadsUp(key));
}

/** When the next topic with a time of its own comes up. */
export function nextTopic(record: GameRecord, now: number): number {
  const times = record.seats.flatMap(({ contact }, seat) =>
    destinationsOf(contact).length > 0 ? untold(record, seat, topicsFor(record, seat, now)) : [],
  );
  return Math.min(...times.map(({ tellAt }) => tellAt ?? Infinity));
}

export function nextNotice(record: GameRecord, now: number): number {
  const times = allDestinations(record).map(({ pending }) => pending?.dueAt ?? Infinity);
  return Math.min(...times, nextTopic(record, now));
}
