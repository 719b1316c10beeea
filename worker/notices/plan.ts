// Who is to be told what, and when. Every commit runs `planNotices`.

import type { Seat } from "../../shared/base/seats.ts";
import type { Change } from "../table/record.ts";
import { allRecipients, isOn, type Recipient, recipientsFor } from "./channels.ts";
import { enqueue, prune, usualDelay } from "./queue.ts";
import { type Contact, contactOf, type FullRecord, noContact, secretOf } from "./state.ts";
import { type Topic, wasAskedFor } from "./topic.ts";
import { topicsFor } from "./topics.ts";

const PAST_KEYS_KEPT = 12;

/** Queues what has become worth telling, and drops what no longer is. */
export function planNotices(change: Change<FullRecord>): void {
  const { record } = change;
  followLinks(record);
  for (const seat of record.seats.keys()) planForSeat(change, seat);
  for (const { channel, to } of recipientsFor(record, null)) channel.group?.plan(to, change);
}

/** A new link gets a contact. One that has stopped, or whose player has left, loses all that it set up. */
function followLinks(record: FullRecord): void {
  const contacts = [...record.seats.keys(), null].map((seat) => {
    const hasLeft = record.seats[seat ?? -1]?.role === "gone";
    return [secretOf(record, seat), hasLeft ? noContact() : contactOf(record, seat)];
  });
  record.notices = Object.fromEntries(contacts);
  for (const { channel, to } of recipientsFor(record, null)) {
    const setUpBy = channel.group?.setUpBy(to);
    if (setUpBy && !record.notices[setUpBy])
      delete contactOf(record, null).destinations[channel.name];
  }
}

function planForSeat({ record, now, actor }: Change<FullRecord>, seat: Seat): void {
  const recipients = recipientsFor(record, seat).filter(isOn);
  if (recipients.length === 0) return;
  const contact = contactOf(record, seat);
  const topics = topicsFor(record, seat, now);
  if (actor === record.seats[seat]) dropWhatIsSeen(contact, recipients);
  forgetPast(contact, recipients, topics, record.paused);
  for (const { key, blocks, tellAt = now } of untold(contact, topics)) {
    const notYetOn = recipients.map(({ channel }) => channel.name);
    if (tellAt <= now) contact.known.push({ key, blocks, notYetOn });
  }
  for (const topic of topics) {
    const known = contact.known.find(({ key }) => key === topic.key);
    if (!known) continue;
    for (const { channel, to } of recipients) {
      const isWorthIt = channel.isWorthSending?.(topic, contact, record) ?? true;
      if (isWorthIt && known.notYetOn.includes(channel.name)) {
        enqueue(to, topic.key, topic.tellAt ?? now + usualDelay(record, now));
        known.notYetOn = known.notYetOn.filter((name) => name !== channel.name);
        known.blocks = topic.blocks;
      } else if (!isWorthIt && to.pending?.keys.includes(topic.key)) {
        prune(to, (key) => key !== topic.key);
        known.notYetOn.push(channel.name);
      }
    }
  }
}

/** Someone who has just acted has seen the table, and needs to hear only of what waits on them. */
function dropWhatIsSeen({ known }: Contact, recipients: Recipient[]): void {
  const isSeen = (key: string): boolean => known.some((one) => one.key === key && !one.blocks);
  for (const { to } of recipients) prune(to, (key) => !isSeen(key));
}

/** What blocks the game again after a break is news again, and so is what was never sent. */
function forgetPast(
  contact: Contact,
  recipients: Recipient[],
  topics: Topic[],
  isPaused: boolean,
): void {
  const isCurrent = (key: string): boolean =>
    wasAskedFor(key) || topics.some((one) => one.key === key);
  const unsent = recipients.flatMap(({ to }) => to.pending?.keys ?? []);
  const past = contact.known.filter(
    ({ key, blocks }) => !isCurrent(key) && !unsent.includes(key) && (!blocks || isPaused),
  );
  const current = contact.known.filter(({ key }) => isCurrent(key));
  contact.known = [...past.slice(-PAST_KEYS_KEPT), ...current];
  for (const { to } of recipients) prune(to, isCurrent);
}

/** The topics that this player wants, and that have not been queued. */
function untold({ known, everyCard }: Contact, topics: Topic[]): Topic[] {
  return topics.filter(
    ({ key, minor }) => (everyCard || !minor) && !known.some((one) => one.key === key),
  );
}

/** When the next topic with a time of its own comes up. */
export function nextTopic(record: FullRecord, now: number): number {
  const topics = record.seats.flatMap((_, seat) =>
    recipientsFor(record, seat).some(isOn)
      ? untold(contactOf(record, seat), topicsFor(record, seat, now))
      : [],
  );
  return Math.min(...topics.map(({ tellAt }) => tellAt ?? Infinity));
}

export function nextNotice(record: FullRecord, now: number): number {
  const times = allRecipients(record).map(({ to }) => to.pending?.dueAt ?? Infinity);
  return Math.min(...times, nextTopic(record, now));
}

/** For when the server's clock has been put back, so that nothing waits for it to catch up. */
export function moveNoticesBack(record: FullRecord, by: number): void {
  for (const contact of Object.values(record.notices)) contact.testedAt = 0;
  for (const { to } of allRecipients(record)) {
    if (to.pending) to.pending.dueAt -= by;
    to.toldAt = null;
  }
}

/** The same destinations and preferences, under the links of this record's rematch. */
export function noticesForRematch(last: FullRecord): FullRecord["notices"] {
  const notices: FullRecord["notices"] = {};
  for (const seat of [...last.seats.keys(), null]) {
    const secret = seat === null ? last.next?.groupSecret : last.seats[seat]?.nextSecret;
    if (!secret) continue;
    const { timeZone, quietHours, everyCard } = contactOf(last, seat);
    const contact = { ...noContact(), timeZone, quietHours, everyCard };
    for (const { channel, to } of recipientsFor(last, seat)) {
      contact.destinations[channel.name] = channel.inRematch(
        { ...to, pending: null, toldAt: null },
        last,
      );
    }
    notices[secret] = contact;
  }
  return notices;
}
