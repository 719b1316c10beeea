// What is waiting to go to each destination, and what becomes of it after a try.

import { HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";
import { say, type Text } from "../../shared/text/message.ts";
import { clockOf } from "../table/clocks.ts";
import type { GameRecord } from "../table/record.ts";
import type { Destination, Pending } from "./state.ts";

/**
 * How a delivery went. After a failure, the sender should `retry` a few times, `wait` for a cap to
 * lift, `drop` this one message, or have its channel `stop` using the destination.
 */
export type DeliveryResult = { failure: null } | Failure;

export type Failure = {
  /** In words for the player. */
  failure: Text;
  next: "retry" | "wait" | "drop" | "stop";
  retryAfter?: number;
  /** It uses its daily allowance all the same: it was refused, or may have gone. */
  counts?: boolean;
  /** For the operator. */
  cause?: string;
};

export const SENT: DeliveryResult = { failure: null };

/** The pauses between tries, which give up after about six hours. */
const BACK_OFF = [15, 60, 240, 960, 3840, 15_360].map((seconds) => seconds * SECOND);

export type Try = { dueAt: number; tries: number };

/** When to send again, or null if there is no need or no use. Waiting for a cap uses up no try. */
export function nextTry(result: DeliveryResult, tries: number, now: number): Try | null {
  if (result.failure === null) return null;
  const { next, retryAfter } = result;
  // Hourly, since the operator may raise the cap.
  if (next === "wait") return { dueAt: now + Math.min(retryAfter ?? HOUR, HOUR), tries };
  const pause = BACK_OFF[tries];
  if (next !== "retry" || pause === undefined) return null;
  return { dueAt: now + Math.min(retryAfter ?? pause, 6 * HOUR), tries: tries + 1 };
}

/** The key of a test, which is no topic of the game's and stays queued until it has gone. */
export const TEST = "test";
/** The keys of a link that was asked for. A day's later ones count as extras, so they crowd out nothing. */
export const LINK = "link";
export const LINK_AGAIN = "linkAgain";
/** The key of a request to confirm a destination. It is dropped as soon as that is on. */
export const CONFIRM = "confirm";

/** Long enough for someone who is at the table to act first, and for things to add up. */
export function usualDelay(record: GameRecord, now: number): number {
  const clock = clockOf(record, now);
  const allowed = clock ? clock.at - clock.from : (record.pace.turnSeconds ?? Infinity) * SECOND;
  return Math.round(Math.min(MINUTE, allowed / 10));
}

export function enqueue(to: Destination, key: string, dueAt: number): void {
  const pending = to.pending ?? { keys: [], queuedAt: dueAt, dueAt, tries: 0 };
  const keys = [...new Set([...pending.keys, key])];
  to.pending = { ...pending, keys, dueAt: Math.min(dueAt, pending.dueAt) };
}

export function prune(to: Destination, keeps: (key: string) => boolean): void {
  const keys = to.pending?.keys.filter(keeps) ?? [];
  to.pending = to.pending && keys.length > 0 ? { ...to.pending, keys } : null;
}

/** Why the last notice didn't go, and whether it will be tried again. */
export function failureOf({ failure, pending }: Destination): Text | null {
  return failure && pending?.tries ? say("failures.willRetry", { failure }) : failure;
}

export function nextAfter(result: DeliveryResult): Failure["next"] | null {
  return result.failure === null ? null : result.next;
}

/** Takes what was `sent` off the queue, or leaves it there for another try. */
export function recordResult(
  to: Destination,
  sent: Pending,
  result: DeliveryResult,
  now: number,
): void {
  to.failure = result.failure;
  const again = nextTry(result, sent.tries, now);
  if (!again) {
    prune(to, (key) => !sent.keys.includes(key));
    if (to.pending) Object.assign(to.pending, { queuedAt: now, tries: 0 });
    return;
  }
  const isCapped = nextAfter(result) === "wait";
  // Tomorrow, a test would only puzzle.
  if (isCapped) prune(to, (key) => key !== TEST);
  // What was queued meanwhile may be under another cap.
  const hasMore = to.pending?.keys.some((key) => !sent.keys.includes(key));
  if (to.pending && !(isCapped && hasMore)) Object.assign(to.pending, again);
}
