import { SECOND } from "../base/time.ts";
import { type Message, say, type Text } from "./message.ts";
import { spanOf } from "./span.ts";

/** The closed list of refusal codes, each with its HTTP status. */
export const REFUSALS = {
  malformed: 400,
  wrong_secret: 401,
  needs_seat: 403,
  wrong_pin: 403,
  no_such_game: 404,
  no_such_route: 404,
  no_such_token: 404,
  game_over: 409,
  not_your_turn: 409,
  not_in_hand: 409,
  not_now: 409,
  against_rules: 409,
  stale: 409,
  name_taken: 409,
  table_full: 409,
  limit_reached: 409,
  no_email: 409,
  link_replaced: 410,
  too_large: 413,
  too_many_requests: 429,
  server_error: 500,
  newer_format: 503,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** The reason is put into words when the answer is sent. `retryAfter` is in seconds. */
export type Refusal = { error: { code: RefusalCode; reason: Message; retryAfter?: number } };

export function refuse(code: RefusalCode, reason: Message): Refusal {
  return { error: { code, reason } };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "error" in value;
}

export function slowDown(what: Text, wait: number): Refusal {
  const reason = say("refusals.slowDown", { what, wait: spanOf(wait) });
  return { error: { code: "too_many_requests", reason, retryAfter: Math.ceil(wait / SECOND) } };
}
