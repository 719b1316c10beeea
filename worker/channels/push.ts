import { encryptNotification, type PushSubscription } from "@block65/webcrypto-web-push";
import { DAY, MINUTE, SECOND } from "../../shared/base/time.ts";
import { clipped, type Notice } from "../notices/notice.ts";
import { type DeliveryResult, type Failure, SENT } from "../notices/queue.ts";
import { siteOf } from "../objects/site.ts";
import type { Env } from "../platform/env.ts";
import { isPassing, postTo, type Receiver } from "./web-service.ts";

export const PUSH_HOSTS =
  /^((fcm|android)\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com|[\w.-]+\.(push\.apple|notify\.windows)\.com)$/;

type Message = { notice: Notice; link: string; gameId: string; lasts: number };

/** A push service has to accept 4,096 bytes, of which the encryption takes 103. */
const MOST_BYTES = 3993;

const LAPSED: Failure = {
  failure: "This device's notifications have lapsed. Turn them on again.",
  next: "stop",
};

const PUSH_SERVICE: Receiver = {
  name: "The push service",
  judge(status) {
    if (status === 404 || status === 410) return LAPSED;
    // Microsoft throttles with 406.
    return { next: isPassing(status) || status === 406 ? "retry" : "drop" };
  },
};

/** Safari shows the declarative `notification` itself. Other browsers' workers read the rest. */
function payloadOf(message: Message, newsLines = 2): Uint8Array {
  const { notice, link, gameId: tag } = message;
  const news = notice.news.filter((_, index) => index >= notice.news.length - newsLines);
  const title = clipped(`${notice.headline} · ${notice.game}`, 120);
  const lines = [...news.map((line) => clipped(line, 200)), clipped(notice.asks.join(" "), 300)];
  const body = lines.join("\n");
  const declarative = { web_push: 8030, notification: { title, body, navigate: link, tag } };
  const payload = new TextEncoder().encode(
    JSON.stringify({ ...declarative, title, body, link, tag }),
  );
  return payload.length > MOST_BYTES && newsLines > 0 ? payloadOf(message, newsLines - 1) : payload;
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
): Promise<DeliveryResult> {
  const lasts = Math.min(Math.max(message.lasts, MINUTE), 28 * DAY);

  async function send(device: PushSubscription): Promise<DeliveryResult> {
    // Firefox on Android rejects a padded message.
    const body = await encryptNotification(device, payloadOf(message), { pad: false }).catch(
      () => null,
    );
    // Only keys that were never real fail to encrypt.
    if (!body) return LAPSED;
    const headers = {
      Authorization: await siteOf(env).pushAuthorization(device, subjectOf(message.link)),
      "Content-Encoding": "aes128gcm",
      "Content-Type": "application/octet-stream",
      TTL: `${Math.ceil(lasts / SECOND)}`,
      Topic: message.gameId,
      Urgency: "high",
      "User-Agent": "PicklePost",
    };
    return postTo(PUSH_SERVICE, device.endpoint, headers, body);
  }

  const replies = await Promise.all(devices.map(send));
  const nextOf = (reply?: DeliveryResult): string | null => (reply?.failure ? reply.next : null);
  expired.push(
    ...devices.filter((_, i) => nextOf(replies[i]) === "stop").map((one) => one.endpoint),
  );
  const retry = replies.find((reply) => nextOf(reply) === "retry");
  return replies.find(({ failure }) => failure === null) ?? retry ?? replies[0] ?? SENT;
}
