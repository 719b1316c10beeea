import {
  encryptNotification,
  type PushSubscription,
  vapidHeaders,
} from "@block65/webcrypto-web-push";
import { DAY, MINUTE, SECOND } from "../../shared/pace.ts";
import { type Env, siteOf } from "../env.ts";
import { type Outcome, SENT } from "./contact.ts";
import { clipped, type Notice } from "./notice.ts";
import { postTo, type Reply } from "./receiver.ts";

export const PUSH_HOSTS =
  /^((fcm|android)\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(push\.apple|notify\.windows)\.com)$/;

type Message = { notice: Notice; link: string; gameId: string; lasts: number };

function payloadOf({ notice, link, gameId }: Message): Uint8Array {
  // The clips keep it within the 4 kB that a push service has to accept.
  const news = notice.news.slice(-2).map((line) => clipped(line, 200));
  const title = clipped(`${notice.headline} · ${notice.game}`, 120);
  const body = [...news, clipped(notice.asks.join(" "), 300)].join("\n");
  return new TextEncoder().encode(JSON.stringify({ title, body, link, tag: gameId }));
}

/** Apple refuses a subject that names localhost. */
function subjectOf(link: string): string {
  const { protocol, hostname, origin } = new URL(link);
  return protocol === "https:" && hostname !== "localhost"
    ? origin
    : "mailto:pickle-post@example.com";
}

/** Succeeds if any device was reached. Adds those that the service has dropped to `expired`. */
export async function sendPush(
  env: Env,
  devices: PushSubscription[],
  message: Message,
  expired: string[],
): Promise<Outcome> {
  const keys = { ...(await siteOf(env).pushKeys()), subject: subjectOf(message.link) };
  const lasts = Math.min(Math.max(message.lasts, MINUTE), 28 * DAY);

  function lapsed({ endpoint }: PushSubscription): Reply {
    expired.push(endpoint);
    return { failure: "This device's notifications have lapsed. Turn them on again.", final: true };
  }

  async function send(device: PushSubscription): Promise<Reply> {
    // Firefox on Android rejects a padded message.
    const body = await encryptNotification(device, payloadOf(message), { pad: false }).catch(
      () => null,
    );
    // Only keys that were never real fail to encrypt.
    if (!body) return lapsed(device);
    const headers = {
      ...(await vapidHeaders(device, keys)).headers,
      "Content-Encoding": "aes128gcm",
      "Content-Type": "application/octet-stream",
      TTL: `${Math.ceil(lasts / SECOND)}`,
      Topic: message.gameId,
      Urgency: "high",
    };
    const reply = await postTo("The push service", device.endpoint, headers, body);
    return reply.status === 404 || reply.status === 410 ? lapsed(device) : reply;
  }

  const replies = await Promise.all(devices.map(send));
  const retry = replies.find((reply) => reply.failure !== null && !reply.final);
  return replies.find(({ failure }) => failure === null) ?? retry ?? replies[0] ?? SENT;
}
