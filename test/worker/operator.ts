// The operator's routes, as the commands call them.
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { request } from "./client.ts";

/** The answer to a route such as "GET /counts". */
export function askAsOperator(route, body) {
  const [method, path] = route.split(" ");
  return request(`/admin${path}`, { method, body, secret: env.ADMIN_TOKEN });
}

/** The body of an answer that must not be a refusal. */
export async function operate(route, body) {
  const answer = await askAsOperator(route, body);
  expect(answer.body.error).toBeUndefined();
  return answer.body;
}

export async function listed(list) {
  const all = [];
  for (;;) {
    const { ids } = await operate(`GET /${list}?after=${all.at(-1) ?? ""}`);
    if (ids.length === 0) return all;
    all.push(...ids);
  }
}

export const copyOf = (game) => operate(`GET /games/${game.id}`);
export const put = async (game, copy) => (await operate(`PUT /games/${game.id}`, copy)).result;
export const mailboxOf = ({ to }) => env.MAILBOXES.getByName(to);
export const inboxCopy = (inbox) => operate(`GET /mailboxes/${mailboxOf(inbox).id}`);
