import { SECOND } from "../base/time.ts";
import { span } from "./span.ts";

/** The closed list of refusal codes, each with its HTTP status. */
export const REFUSALS = {
  malformed: 400,
  wrong_secret: 401,
  needs_seat: 403,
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

export type Refusal = { error: { code: RefusalCode; message: string; retryAfter?: number } };

export function refuse(code: RefusalCode, message: string): Refusal {
  return { error: { code, message } };
}

export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "error" in value;
}

export function slowDown(what: string, wait: number): Refusal {
  const message = `${what} Try again in ${span(wait)}.`;
  return { error: { code: "too_many_requests", message, retryAfter: Math.ceil(wait / SECOND) } };
}
