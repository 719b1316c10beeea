import { expect } from "vitest";
import { request } from "./client.ts";

async function steer(command, to, reply) {
  const body = JSON.stringify({ command, to, reply });
  return (await fetch("https://stand-in.test/", { method: "POST", body })).json();
}

/** An address at the stand-in. `take` returns what has arrived since it was last called. */
export function receiver(to) {
  return { to, take: () => steer("take", to), reply: (reply) => steer("reply", to, reply) };
}

const unique = () => crypto.randomUUID().slice(0, 8);

export const newInbox = () => receiver(`ann.${unique()}@example.com`);
export const newDiscord = () => receiver(`https://discord.com/api/webhooks/1/${unique()}`);
export const newSlack = () => receiver(`https://hooks.slack.com/services/T1/B1/${unique()}`);

export async function withPush(game, seat, details) {
  const subscription = await steer("device");
  expect((await game.request(seat, "/push", { subscription, ...details }, "PUT")).status).toBe(200);
  const device = receiver(subscription.endpoint);
  const titles = async () => (await device.take()).map(({ title }) => title.split(" · ")[0]);
  return { ...device, titles };
}

export const tokenIn = (mail) => /\/confirm#(\w+)/.exec(mail.text)[1];

export const stopTokenIn = (mail) => /unsubscribe\?token=(\w+)/.exec(mail.text)[1];

export async function withEmail(game, seat, inbox = newInbox()) {
  expect((await game.request(seat, "/email", { address: inbox.to }, "PUT")).status).toBe(202);
  await game.pass(0);
  const [mail] = await inbox.take();
  const { body } = await request("/email/confirm", { body: { token: tokenIn(mail) } });
  return { ...inbox, pass: body.pass };
}
