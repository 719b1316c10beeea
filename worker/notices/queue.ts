import { HOUR, SECOND } from "../../shared/base/time.ts";

/**
 * How a delivery went. After a failure, the sender should `retry` a few times, `wait` for a cap to
 * lift, `drop` this one message, or `stop` using the channel.
 */
export type DeliveryResult = { failure: null } | Failure;

export type Failure = {
  /** In words for the player. */
  failure: string;
  next: "retry" | "wait" | "drop" | "stop";
  retryAfter?: number;
};

export const SENT: DeliveryResult = { failure: null };

/** How long any receiver gets to answer. */
export const RECEIVER_TIMEOUT = 10 * SECOND;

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
