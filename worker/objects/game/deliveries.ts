import { linkTo } from "../../../shared/api/link.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { isRefusal } from "../../../shared/text/refusal.ts";
import { confirmationMail, noticeMail } from "../../channels/email/mails.ts";
import { sendPush } from "../../channels/push.ts";
import { noticesOf } from "../../channels/settings.ts";
import { POST_EVENTS, postOf, sendPost } from "../../channels/webhook.ts";
import { noticeOf } from "../../notices/notice.ts";
import { CONFIRM, nextTopic, prune, TEST } from "../../notices/plan.ts";
import { type DeliveryResult, nextTry } from "../../notices/queue.ts";
import { heldUntil, isReminderNeedless } from "../../notices/quiet-hours.ts";
import { deadlineOf, type Topic, topicsFor } from "../../notices/topics.ts";
import type { Env } from "../../platform/env.ts";
import { report } from "../../platform/report.ts";
import {
  type Contact,
  type Destination,
  enqueue,
  markUnsubscribed,
  type Pending,
  tokenFor,
} from "../../table/contact.ts";
import { beginChange, type GameRecord } from "../../table/record.ts";
import { mailboxOf } from "../mailbox.ts";
import type { RecordStore } from "./record-store.ts";

const TEST_TOPIC: Topic = {
  key: TEST,
  why: "Notifications are working",
  ask: "This is the test that you asked for.",
  blocks: false,
  deadline: null,
  minor: true,
};

/** Writes a delivery's result onto the record as it is by then, which may have moved on. */
type Receipt = (record: GameRecord) => void;

/** The notices that one alarm sends, side by side. */
export class Deliveries {
  #store: RecordStore;
  #env: Env;
  /** By channel, until its receipt has been stored. */
  #underWay = new Map<string, Promise<void>>();
  #finished = new Map<string, Receipt>();

  constructor(store: RecordStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  startDue(): void {
    const store = this.#store;
    const now = Date.now();
    const loaded = store.load(now);
    if (isRefusal(loaded)) return;
    const record =
      nextTopic(loaded, now) <= now ? store.commitQuietly(beginChange(loaded, now)) : loaded;
    const start = (
      name: string,
      channel: Destination | null,
      send: () => Promise<Receipt>,
    ): void => {
      if ((channel?.pending?.dueAt ?? Infinity) > now || this.#underWay.has(name)) return;
      const sending = send().then((receipt) => void this.#finished.set(name, receipt));
      this.#underWay.set(name, sending);
    };
    for (const [seat, { contact, secret }] of record.seats.entries()) {
      for (const kind of ["email", "push"] as const) {
        start(`${kind} ${secret}`, contact[kind], () =>
          tellSeat(store, this.#env, record, seat, kind, now),
        );
      }
    }
    start("webhook", record.webhook, () => tellGroup(store, record));
  }

  /** Waits a little, stores how the finished ones went, and tells whether any is still out. */
  async recordFinished(patience: number): Promise<boolean> {
    if (this.#underWay.size === 0) return false;
    await Promise.race([Promise.all(this.#underWay.values()), scheduler.wait(patience)]);
    const now = Date.now();
    const latest = this.#store.load(now);
    if (isRefusal(latest)) return false;
    const change = beginChange(latest, now);
    for (const [name, receipt] of this.#finished) {
      receipt(change.record);
      this.#underWay.delete(name);
    }
    this.#finished.clear();
    const shown = (record: GameRecord, seat: Seat): string =>
      JSON.stringify(noticesOf(record, seat, true));
    const seats = [...latest.seats.keys()];
    this.#store.commitQuietly(
      change,
      seats.filter((seat) => shown(latest, seat) !== shown(change.record, seat)),
    );
    return this.#underWay.size > 0;
  }
}

async function attempt(send: Promise<DeliveryResult>): Promise<DeliveryResult> {
  try {
    return await send;
  } catch (error) {
    report("a notice", error);
    return { failure: "Something went wrong on our side.", next: "retry" };
  }
}

function recordResult(channel: Destination, sent: Pending, result: DeliveryResult): void {
  channel.failure = result.failure;
  const again = nextTry(result, sent.tries, Date.now());
  if (!again) {
    prune(channel, (key) => !sent.keys.includes(key));
    if (channel.pending) channel.pending.tries = 0;
    return;
  }
  const isCapped = again.tries === sent.tries;
  // Tomorrow, a test would only puzzle.
  if (isCapped) prune(channel, (key) => key !== TEST);
  // What was queued meanwhile may be under another cap.
  const hasMore = channel.pending?.keys.some((key) => !sent.keys.includes(key));
  if (channel.pending && !(isCapped && hasMore)) Object.assign(channel.pending, again);
}

async function tellSeat(
  store: RecordStore,
  env: Env,
  record: GameRecord,
  seat: Seat,
  kind: "email" | "push",
  now: number,
): Promise<Receipt> {
  const { contact, secret } = at(record.seats, seat);
  const { email, push } = contact;
  const channel = contact[kind];
  const pending = channel?.pending;
  if (!channel || !pending) return () => {};
  // By secret and address, since the seat may change hands, or its address, while a notice is out.
  const onChannel =
    (update: (channel: Destination, contact: Contact) => void): Receipt =>
    (latest) => {
      const current = latest.seats.find((occupant) => occupant.secret === secret)?.contact;
      const isSame =
        kind === "push" ||
        (current?.email?.address === email?.address && current?.email?.pass === email?.pass);
      if (isSame && current?.[kind]) update(current[kind], current);
    };

  if (kind === "email" && email && !email.pass) {
    const mail = confirmationMail(email.address, email.origin, tokenFor(contact, email.address));
    const mailbox = mailboxOf(env, email.address);
    const result = await attempt(mailbox.sendConfirmation(mail, pending.tries === 0));
    return onChannel((channel) => recordResult(channel, { ...pending, keys: [CONFIRM] }, result));
  }
  const topics = [...topicsFor(record, seat, now), TEST_TOPIC].filter(
    (topic) =>
      pending.keys.includes(topic.key) && !isReminderNeedless(topic, contact, channel, now),
  );
  if (topics.length === 0) {
    return onChannel((channel) => prune(channel, (key) => !pending.keys.includes(key)));
  }
  const deadline = deadlineOf(topics);
  const later = pending.keys.includes(TEST) ? null : heldUntil(contact, deadline, now);
  if (later !== null) {
    return onChannel((channel) => Object.assign(channel.pending ?? {}, { dueAt: later }));
  }

  const notice = noticeOf(record, seat, topics, store.database.recent, now);
  const gameId = record.id;
  const link = linkTo(channel.origin, { id: gameId, secret });
  const recordNotice = (channel: Destination, result: DeliveryResult): void => {
    recordResult(channel, pending, result);
    if (result.failure === null && topics.some(({ blocks }) => blocks)) channel.toldAt = now;
  };
  if (kind === "email" && email) {
    const mail = noticeMail(email.address, { notice, link, gameId, seat, pending });
    const mailKind = topics.every(({ minor }) => minor) ? "extras" : "notices";
    const sender = { pass: `${email.pass}`, gameId, origin: email.origin };
    const result = await attempt(mailboxOf(env, mail.to).sendNotice(mailKind, mail, sender));
    return onChannel((channel, contact) => {
      if (result.failure !== null && result.next === "stop") markUnsubscribed(contact);
      else recordNotice(channel, result);
    });
  }
  const expired: string[] = [];
  const message = { notice, link, gameId, lasts: deadline - now };
  const result = await attempt(sendPush(env, push?.devices ?? [], message, expired));
  return onChannel((channel) => {
    const current = channel as NonNullable<typeof push>;
    current.devices = current.devices.filter(({ endpoint }) => !expired.includes(endpoint));
    recordNotice(channel, result);
    if (current.devices.length === 0) channel.pending = null;
  });
}

async function tellGroup(store: RecordStore, record: GameRecord): Promise<Receipt> {
  const { webhook } = record;
  const pending = webhook?.pending;
  if (!webhook || !pending) return () => {};
  // After a long failure the chat gets the latest news, not the whole backlog.
  const from = Math.max(webhook.postedTo, record.logLength - POST_EVENTS);
  const post = postOf(record, webhook, store.database.eventsAfter(from, POST_EVENTS));
  const result = await attempt(sendPost(webhook, post.body));
  return ({ webhook: current, logLength }) => {
    if (current?.url !== webhook.url) return;
    recordResult(current, pending, result);
    const next = result.failure === null ? null : result.next;
    if (next === "retry") return;
    current.stopped = next === "stop";
    if (current.stopped) {
      current.pending = null;
      return;
    }
    // A message that was refused is passed over, or it would be in every later one.
    current.postedTo = post.upTo;
    // Both services allow about one message a second.
    if (post.upTo < logLength) enqueue(current, "news", Date.now() + SECOND);
  };
}
