import { DurableObject } from "cloudflare:workers";
import { Buffer } from "node:buffer";
import { type PushSubscription, vapidHeaders } from "@block65/webcrypto-web-push";
import { HOUR } from "../../shared/base/time.ts";
import {
  addToCount,
  dayOf,
  MAIL_KINDS,
  type MailCount,
  type MailKind,
} from "../channels/email/caps.ts";
import type { Env } from "../platform/env.ts";
import { FORMAT } from "../table/record.ts";
import { upgraded } from "./migrations.ts";
import { type Remote, remote } from "./stubs.ts";

const USUAL_DAILY_CAP = 300;
/** Apple asks for at least an hour, and a token lasts twelve. */
const TOKEN_USED_FOR = 6 * HOUR;
const TOKENS_KEPT = 20;

type Keys = { publicKey: string; privateKey: string };
type PushToken = { claims: string; authorization: string; signedAt: number };
/** `reported` has the kinds of mail whose cap the operator has been told of today. */
type SiteCount = MailCount & { format: number; reported: MailKind[] };

/** What the whole site shares: its push keys, and its count of today's mail. */
export class Site extends DurableObject<Env> {
  async pushKey(): Promise<string> {
    return (await this.#pushKeys()).publicKey;
  }

  /** The VAPID header for a device's push service. */
  async pushAuthorization(device: PushSubscription, subject: string): Promise<string> {
    const { kv } = this.ctx.storage;
    const claims = `${new URL(device.endpoint).origin} ${subject}`;
    const now = Date.now();
    const usable = (): PushToken[] =>
      (kv.get<PushToken[]>("pushTokens") ?? []).filter(
        ({ signedAt }) => Math.abs(now - signedAt) < TOKEN_USED_FOR,
      );
    const kept = (): string | undefined =>
      usable().find((token) => token.claims === claims)?.authorization;
    const earlier = kept();
    if (earlier) return earlier;
    const { headers } = await vapidHeaders(device, { ...(await this.#pushKeys()), subject });
    // Another request may have signed one meanwhile.
    const authorization = kept() ?? headers.authorization;
    const others = usable().filter((token) => token.claims !== claims);
    kv.put("pushTokens", [...others, { claims, authorization, signedAt: now }].slice(-TOKENS_KEPT));
    return authorization;
  }

  /** Counts one mail against today's cap, if there is room. */
  countMail(kind: MailKind): boolean {
    const count = this.#todaysCount();
    const cap = Number(this.env.MAIL_DAILY_CAP ?? USUAL_DAILY_CAP);
    const total = Object.values(count.sent).reduce((sum, mails) => sum + mails, 0);
    const share = Math.ceil(cap * MAIL_KINDS[kind].share);
    const hasRoom = total < cap && (count.sent[kind] ?? 0) < share;
    if (!hasRoom && count.reported.includes(kind)) return false;
    if (hasRoom) {
      addToCount(count, kind, 1);
    } else {
      count.reported.push(kind);
      const what = total < cap ? `The share for ${kind} (${share})` : "All";
      console.warn(`${what} of MAIL_DAILY_CAP (${cap}) is used up until midnight UTC.`);
    }
    this.ctx.storage.kv.put("mail", count);
    return hasRoom;
  }

  /** For a mail that was counted and then didn't go. */
  uncountMail(kind: MailKind): void {
    const count = this.#todaysCount();
    addToCount(count, kind, -1);
    this.ctx.storage.kv.put("mail", count);
  }

  #todaysCount(): SiteCount {
    const { storage } = this.ctx;
    const day = dayOf(Date.now());
    const kept = storage.kv.get<SiteCount>("mail");
    return kept?.day === day
      ? upgraded("mailCount", kept, storage, (count) => storage.kv.put("mail", count))
      : { format: FORMAT, day, sent: {}, reported: [] };
  }

  async #pushKeys(): Promise<Keys> {
    const { kv } = this.ctx.storage;
    const kept = kv.get<Keys>("pushKeys");
    if (kept) return kept;
    const curve = { name: "ECDSA", namedCurve: "P-256" };
    const pair = (await crypto.subtle.generateKey(curve, true, ["sign"])) as CryptoKeyPair;
    const point = (await crypto.subtle.exportKey("raw", pair.publicKey)) as ArrayBuffer;
    const { d } = (await crypto.subtle.exportKey("jwk", pair.privateKey)) as JsonWebKey;
    // Another request may have made a pair meanwhile, and handed it out.
    const keys = kv.get<Keys>("pushKeys") ?? {
      publicKey: Buffer.from(point).toString("base64url"),
      privateKey: `${d}`,
    };
    kv.put("pushKeys", keys);
    return keys;
  }
}

export function siteOf(env: Env): Remote<Site> {
  return remote(env.SITE.getByName("site"));
}
