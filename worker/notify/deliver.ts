import type { Seat } from "../../shared/game.ts";
import { linkTo } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { SECOND } from "../../shared/pace.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { type Env, mailboxOf } from "../env.ts";
import { report } from "../report.ts";
import type { Keeper } from "../table/keeper.ts";
import { begin, type Sheet } from "../table/sheet.ts";
import {
  type Channel,
  type Contact,
  enqueue,
  markUnsubscribed,
  type Pending,
  tokenFor,
} from "./contact.ts";
import { confirmationMail, noticeMail } from "./email.ts";
import { noticeOf } from "./notice.ts";
import { nextTry, type Outcome } from "./outcome.ts";
import { CONFIRM, nextTopic, prune, TEST } from "./plan.ts";
import { sendPush } from "./push.ts";
import { heldUntil, isReminderNeedless } from "./quiet.ts";
import { noticesOf } from "./settings.ts";
import { deadlineOf, type Topic, topicsFor } from "./topics.ts";
import { POST_EVENTS, postOf, sendPost } from "./webhook.ts";

const TEST_TOPIC: Topic = {
  key: TEST,
  why: "Notifications are working",
  ask: "This is the test that you asked for.",
  blocks: false,
  deadline: null,
  minor: true,
};

/** Writes a delivery's result onto the sheet as it is by then, which may have moved on. */
type Receipt = (sheet: Sheet) => void;

/** The notices that one alarm sends, side by side. */
export class Deliveries {
  #keeper: Keeper;
  #env: Env;
  /** By channel, until its receipt has been stored. */
  #underWay = new Map<string, Promise<void>>();
  #finished = new Map<string, Receipt>();

  constructor(keeper: Keeper, env: Env) {
    this.#keeper = keeper;
    this.#env = env;
  }

  startDue(): void {
    const keeper = this.#keeper;
    const now = Date.now();
    const loaded = keeper.load(now);
    if (isRefusal(loaded)) return;
    const sheet = nextTopic(loaded, now) <= now ? keeper.note(begin(loaded, now)) : loaded;
    const start = (name: string, channel: Channel | null, send: () => Promise<Receipt>): void => {
      if ((channel?.pending?.dueAt ?? Infinity) > now || this.#underWay.has(name)) return;
      const sending = send().then((receipt) => void this.#finished.set(name, receipt));
      this.#underWay.set(name, sending);
    };
    for (const [seat, { contact, secret }] of sheet.seats.entries()) {
      for (const kind of ["email", "push"] as const) {
        start(`${kind} ${secret}`, contact[kind], () =>
          tellSeat(keeper, this.#env, sheet, seat, kind, now),
        );
      }
    }
    start("webhook", sheet.webhook, () => tellGroup(keeper, sheet));
  }

  /** Waits a little, stores how the finished ones went, and tells whether any is still out. */
  async recordFinished(patience: number): Promise<boolean> {
    if (this.#underWay.size === 0) return false;
    await Promise.race([Promise.all(this.#underWay.values()), scheduler.wait(patience)]);
    const now = Date.now();
    const latest = this.#keeper.load(now);
    if (isRefusal(latest)) return false;
    const change = begin(latest, now);
    for (const [name, receipt] of this.#finished) {
      receipt(change.sheet);
      this.#underWay.delete(name);
    }
    this.#finished.clear();
    const shown = (sheet: Sheet, seat: Seat): string =>
      JSON.stringify(noticesOf(sheet, seat, true));
    const seats = [...latest.seats.keys()];
    this.#keeper.note(
      change,
      seats.filter((seat) => shown(latest, seat) !== shown(change.sheet, seat)),
    );
    return this.#underWay.size > 0;
  }
}

async function attempt(send: Promise<Outcome>): Promise<Outcome> {
  try {
    return await send;
  } catch (error) {
    report("a notice", error);
    return { failure: "Something went wrong on our side.", next: "retry" };
  }
}

function record(channel: Channel, sent: Pending, outcome: Outcome): void {
  channel.failure = outcome.failure;
  const again = nextTry(outcome, sent.tries, Date.now());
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
  keeper: Keeper,
  env: Env,
  sheet: Sheet,
  seat: Seat,
  kind: "email" | "push",
  now: number,
): Promise<Receipt> {
  const { contact, secret } = at(sheet.seats, seat);
  const { email, push } = contact;
  const channel = contact[kind];
  const pending = channel?.pending;
  if (!channel || !pending) return () => {};
  // By secret and address, since the seat may change hands, or its address, while a notice is out.
  const onChannel =
    (update: (channel: Channel, contact: Contact) => void): Receipt =>
    (latest) => {
      const current = latest.seats.find((sitter) => sitter.secret === secret)?.contact;
      const isSame =
        kind === "push" ||
        (current?.email?.address === email?.address && current?.email?.pass === email?.pass);
      if (isSame && current?.[kind]) update(current[kind], current);
    };

  if (kind === "email" && email && !email.pass) {
    const mail = confirmationMail(email.address, email.origin, tokenFor(contact, email.address));
    const mailbox = mailboxOf(env, email.address);
    const outcome = await attempt(mailbox.sendConfirmation(mail, pending.tries === 0));
    return onChannel((channel) => record(channel, { ...pending, keys: [CONFIRM] }, outcome));
  }
  const topics = [...topicsFor(sheet, seat, now), TEST_TOPIC].filter(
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

  const notice = noticeOf(sheet, seat, topics, keeper.store.recent, now);
  const gameId = sheet.id;
  const link = linkTo(channel.origin, { id: gameId, secret });
  const recordNotice = (channel: Channel, outcome: Outcome): void => {
    record(channel, pending, outcome);
    if (outcome.failure === null && topics.some(({ blocks }) => blocks)) channel.toldAt = now;
  };
  if (kind === "email" && email) {
    const mail = noticeMail(email.address, { notice, link, gameId, seat, pending });
    const mailKind = topics.every(({ minor }) => minor) ? "extras" : "notices";
    const sender = { pass: `${email.pass}`, gameId, origin: email.origin };
    const outcome = await attempt(mailboxOf(env, mail.to).sendNotice(mailKind, mail, sender));
    return onChannel((channel, contact) => {
      if (outcome.failure !== null && outcome.next === "stop") markUnsubscribed(contact);
      else recordNotice(channel, outcome);
    });
  }
  const expired: string[] = [];
  const message = { notice, link, gameId, lasts: deadline - now };
  const outcome = await attempt(sendPush(env, push?.devices ?? [], message, expired));
  return onChannel((channel) => {
    const current = channel as NonNullable<typeof push>;
    current.devices = current.devices.filter(({ endpoint }) => !expired.includes(endpoint));
    recordNotice(channel, outcome);
    if (current.devices.length === 0) channel.pending = null;
  });
}

async function tellGroup(keeper: Keeper, sheet: Sheet): Promise<Receipt> {
  const { webhook } = sheet;
  const pending = webhook?.pending;
  if (!webhook || !pending) return () => {};
  // After a long failure the chat gets the latest news, not the whole backlog.
  const from = Math.max(webhook.postedTo, sheet.logLength - POST_EVENTS);
  const post = postOf(sheet, webhook, keeper.store.eventsAfter(from, POST_EVENTS));
  const outcome = await attempt(sendPost(webhook, post.body));
  return ({ webhook: current, logLength }) => {
    if (current?.url !== webhook.url) return;
    record(current, pending, outcome);
    const next = outcome.failure === null ? null : outcome.next;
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
