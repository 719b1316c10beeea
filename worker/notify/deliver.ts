import type { Seat } from "../../shared/game.ts";
import { linkTo } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { HOUR, SECOND } from "../../shared/pace.ts";
import { isRefusal } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { report } from "../report.ts";
import type { Keeper } from "../table/keeper.ts";
import { begin, type Sheet } from "../table/sheet.ts";
import { type Channel, enqueue, type Outcome, type Pending } from "./contact.ts";
import { sendConfirmation, sendNoticeMail } from "./email.ts";
import { noticeOf } from "./notice.ts";
import { CONFIRM, nextTopic, prune, TEST } from "./plan.ts";
import { sendPush } from "./push.ts";
import { quietUntil } from "./quiet.ts";
import { deadlineOf, type Topic, topicsFor } from "./topics.ts";
import { POST_EVENTS, postOf, sendPost } from "./webhook.ts";

/** The pauses between tries, which give up after about six hours. */
const BACK_OFF = [15, 60, 240, 960, 3840, 15_360].map((seconds) => seconds * SECOND);

const TEST_TOPIC: Topic = {
  key: TEST,
  why: "Notifications are working",
  ask: "This is the test that you asked for.",
  blocks: false,
  deadline: null,
};

/** Writes a delivery's result onto the sheet as it is by then, which may have moved on. */
type Receipt = (sheet: Sheet) => void;

/** Sends every notice that is due, side by side, then stores how each went. Runs in the alarm. */
export async function deliverDue(keeper: Keeper, env: Env): Promise<void> {
  const now = Date.now();
  const loaded = keeper.load(now);
  if (isRefusal(loaded)) return;
  const sheet = nextTopic(loaded, now) <= now ? keeper.note(begin(loaded, now)) : loaded;
  const isDue = (channel: Channel | null): boolean => (channel?.pending?.dueAt ?? Infinity) <= now;
  const sending = sheet.seats.flatMap(({ contact }, seat) =>
    (["email", "push"] as const)
      .filter((kind) => isDue(contact[kind]))
      .map((kind) => tellSeat(keeper, env, sheet, seat, kind, now)),
  );
  if (isDue(sheet.webhook)) sending.push(tellGroup(keeper, sheet));
  if (sending.length === 0) return;

  const receipts = await Promise.all(sending);
  const latest = keeper.load(Date.now());
  if (isRefusal(latest)) return;
  const change = begin(latest, Date.now());
  const failuresOf = ({ seats, webhook }: Sheet, seat: Seat): string => {
    const { email, push } = at(seats, seat).contact;
    return [email, push, webhook].map((channel) => channel?.failure).join();
  };
  for (const receipt of receipts) receipt(change.sheet);
  const seats = [...latest.seats.keys()];
  keeper.note(
    change,
    seats.filter((seat) => failuresOf(latest, seat) !== failuresOf(change.sheet, seat)),
  );
}

async function attempt(send: Promise<Outcome>): Promise<Outcome> {
  try {
    return await send;
  } catch (error) {
    report("a notice", error);
    return { failure: "Something went wrong on our side.", final: false };
  }
}

function record(channel: Channel, sent: Pending, outcome: Outcome): void {
  const pause = BACK_OFF[sent.tries];
  if (outcome.failure !== null && !outcome.final && pause !== undefined) {
    // Whoever asked for a test or a confirmation is waiting, and hears of trouble at once.
    if (sent.keys.includes(TEST) || sent.keys.includes(CONFIRM)) channel.failure = outcome.failure;
    const wait = Math.min(outcome.retryAfter ?? pause, 6 * HOUR);
    channel.pending &&= {
      keys: channel.pending.keys,
      dueAt: Date.now() + wait,
      tries: sent.tries + 1,
    };
    return;
  }
  channel.failure = outcome.failure;
  prune(channel, (key) => !sent.keys.includes(key));
  if (channel.pending) channel.pending.tries = 0;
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
  // By secret and token, since the seat may change hands, or its address, while a notice is out.
  const onChannel =
    (update: (channel: Channel) => void): Receipt =>
    (latest) => {
      const current = latest.seats.find((sitter) => sitter.secret === secret)?.contact;
      const same =
        kind === "push" || current?.email?.token === email?.token ? current?.[kind] : null;
      if (same) update(same);
    };

  if (kind === "email" && email && pending.keys.includes(CONFIRM)) {
    const outcome = await attempt(sendConfirmation(env, email));
    return onChannel((channel) => record(channel, { ...pending, keys: [CONFIRM] }, outcome));
  }
  const topics = [...topicsFor(sheet, seat, now), TEST_TOPIC].filter(({ key }) =>
    pending.keys.includes(key),
  );
  if (topics.length === 0) return onChannel((channel) => prune(channel, () => false));
  const deadline = deadlineOf(topics);
  const quiet = pending.keys.includes(TEST) ? null : quietUntil(contact, now);
  if (quiet !== null && quiet < deadline) {
    return onChannel((channel) => Object.assign(channel.pending ?? {}, { dueAt: quiet }));
  }

  const notice = noticeOf(sheet, seat, topics, keeper.store.recent, now);
  const link = linkTo(channel.origin, { id: sheet.id, secret });
  if (kind === "email" && email) {
    const outcome = await attempt(
      sendNoticeMail(env, email, { notice, link, gameId: sheet.id, seat }),
    );
    return onChannel((channel) => record(channel, pending, outcome));
  }
  const expired: string[] = [];
  const message = { notice, link, gameId: sheet.id, lasts: deadline - now };
  const outcome = await attempt(sendPush(env, push?.devices ?? [], message, expired));
  return onChannel((channel) => {
    const current = channel as NonNullable<typeof push>;
    current.devices = current.devices.filter(({ endpoint }) => !expired.includes(endpoint));
    record(channel, pending, outcome);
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
  const outcome = await attempt(sendPost(webhook.url, post.body));
  return ({ webhook: current, logLength }) => {
    if (current?.url !== webhook.url) return;
    record(current, pending, outcome);
    if (outcome.failure !== null) {
      current.stopped = outcome.final;
      if (outcome.final) current.pending = null;
      return;
    }
    current.postedTo = post.upTo;
    // Both services allow about one message a second.
    if (post.upTo < logLength) enqueue(current, "news", Date.now() + SECOND);
  };
}
