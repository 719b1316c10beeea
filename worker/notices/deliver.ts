// A delivery goes one way: what is due is composed, then sent, and its result is noted.

import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal } from "../../shared/text/refusal.ts";
import { type Env, publicUrlOf } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import { beginChange } from "../table/record.ts";
import type { Channel, Delivery } from "./channel.ts";
import { allRecipients, isOn, type Recipient } from "./channels.ts";
import { nextTopic } from "./plan.ts";
import { type DeliveryResult, prune, recordResult } from "./queue.ts";
import { heldUntil, isReminderNeedless } from "./quiet-hours.ts";
import { noteQuestionsSent } from "./repeats.ts";
import { settingsOf } from "./settings.ts";
import { contactOf, type FullRecord, type GameStore, secretOf } from "./state.ts";
import { ASKED_FOR, deadlineOf, type Topic, wasAskedFor } from "./topic.ts";
import { topicsFor } from "./topics.ts";

/** `composed` is missing if a bug of ours stopped it. */
type Finished = { id: string; delivery: Delivery; composed?: unknown; result: DeliveryResult };

// What the free plan allows one invocation. Each connection may need one more request first.
const MOST_CONNECTIONS = 6;
const MOST_SUBREQUESTS = 50;

function idOf(record: FullRecord, { channel, seat, to }: Recipient): string {
  return `${secretOf(record, seat)} ${channel.name} ${channel.placeOf?.(to)}`;
}

function isDue({ to }: Recipient, now: number): boolean {
  return (to.pending?.dueAt ?? Infinity) <= now;
}

/** What is queued for a player and still worth telling. */
function topicsQueued(record: FullRecord, { seat, to }: Recipient, now: number): Topic[] {
  if (seat === null) return [];
  return [...topicsFor(record, seat, now), ...ASKED_FOR].filter(
    (topic) =>
      to.pending?.keys.includes(topic.key) &&
      !isReminderNeedless(topic, contactOf(record, seat), to, now),
  );
}

/** Drops a player's notice if it has nothing left to say, and puts it off in their quiet hours. */
function dropOrPutOff(record: FullRecord, recipient: Recipient, now: number): void {
  const { seat, to } = recipient;
  if (seat === null || !isOn(recipient) || !to.pending) return;
  // Whoever has just asked for something is awake.
  if (to.pending.keys.some(wasAskedFor) && to.pending.tries === 0) return;
  const topics = topicsQueued(record, recipient, now);
  if (topics.length === 0) prune(to, () => false);
  else
    to.pending.dueAt =
      heldUntil(contactOf(record, seat), deadlineOf(topics), now) ?? to.pending.dueAt;
}

function noteResult(
  record: FullRecord,
  { id, delivery, composed, result }: Finished,
  now: number,
): void {
  const recipient = allRecipients(record).find((one) => idOf(record, one) === id);
  if (!recipient) return;
  const { channel, seat, to } = recipient;
  recordResult(to, delivery.pending, result, now);
  if (composed) channel.noteResult?.(to, result, composed, record);
  if (result.failure !== null) return;
  if (delivery.topics.some(({ blocks }) => blocks)) to.toldAt = now;
  noteQuestionsSent(contactOf(record, seat), delivery.topics, now);
}

/** The notices that one alarm sends, side by side. What doesn't fit is still due, so it rings again. */
export class Deliveries {
  #store: GameStore;
  #env: Env;
  /** By destination, until its result has been stored. */
  #underWay = new Map<string, Promise<unknown>>();
  #finished: Finished[] = [];
  #connections = 0;
  #subrequests = 0;

  constructor(store: GameStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  startDue(): void {
    const store = this.#store;
    const now = Date.now();
    const loaded = store.load(now);
    if (isRefusal(loaded)) return;
    const hasNewTopic = nextTopic(loaded, now) <= now;
    const change = beginChange(
      hasNewTopic ? store.commitQuietly(beginChange(loaded, now)) : loaded,
      now,
    );
    const due = (record: FullRecord): Recipient[] =>
      allRecipients(record).filter(
        (one) => isDue(one, now) && !this.#underWay.has(idOf(record, one)),
      );
    for (const recipient of due(change.record)) dropOrPutOff(change.record, recipient, now);
    const record = store.commitQuietly(change);
    for (const recipient of due(record)) this.#start(record, recipient, now);
  }

  /** Waits up to `patience`, stores how the finished ones went, and tells whether any is still out. */
  async noteFinished(patience: number): Promise<boolean> {
    if (this.#underWay.size === 0) return false;
    await Promise.race([Promise.all(this.#underWay.values()), scheduler.wait(patience)]);
    if (this.#finished.length === 0) return true;
    const now = Date.now();
    const before = this.#store.load(now);
    if (isRefusal(before)) return false;
    const change = beginChange(before, now);
    for (const finished of this.#finished.splice(0)) {
      this.#underWay.delete(finished.id);
      noteResult(change.record, finished, now);
    }
    const shown = (record: FullRecord, seat: Seat): string =>
      JSON.stringify(settingsOf(record, seat, this.#env));
    const affected = [...before.seats.keys()].filter(
      (seat) => shown(before, seat) !== shown(change.record, seat),
    );
    this.#store.commitQuietly(change, affected);
    return this.#underWay.size > 0;
  }

  #start(record: FullRecord, recipient: Recipient, now: number): void {
    const { channel, seat, to } = recipient;
    const connections = channel.connections?.(to) ?? 1;
    const isBusy = this.#connections > 0 && this.#connections + connections > MOST_CONNECTIONS;
    if (!to.pending || isBusy || this.#subrequests + 2 * connections > MOST_SUBREQUESTS) return;
    this.#connections += connections;
    this.#subrequests += 2 * connections;
    const id = idOf(record, recipient);
    const delivery = {
      record,
      seat,
      to: { ...to, origin: publicUrlOf(this.#env) ?? to.origin },
      pending: to.pending,
      topics: topicsQueued(record, recipient, now),
      log: this.#store.log,
      now,
    };
    const sending = this.#composeAndSend(channel, delivery).then((outcome) => {
      this.#connections -= connections;
      this.#finished.push({ id, delivery, ...outcome });
    });
    this.#underWay.set(id, sending);
  }

  async #composeAndSend(
    channel: Channel,
    delivery: Delivery,
  ): Promise<Pick<Finished, "composed" | "result">> {
    try {
      const composed = channel.compose(delivery);
      return { composed, result: await channel.send(composed, this.#env) };
    } catch (error) {
      report("a notice", error);
      return { result: { failure: say("failures.ourFault"), next: "retry" } };
    }
  }
}
