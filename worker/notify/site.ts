import { DurableObject } from "cloudflare:workers";
import { Buffer } from "node:buffer";
import { DAY } from "../../shared/pace.ts";
import type { Env } from "../env.ts";

const USUAL_DAILY_CAP = 300;
const UNCONFIRMED_SHARE = 0.1;

type Keys = { publicKey: string; privateKey: string };
type Tally = { day: number; confirmed: number; unconfirmed: number };

/** What the whole site shares: its push keys, and its count of today's mail. */
export class Site extends DurableObject<Env> {
  async pushKeys(): Promise<Keys> {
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

  /** Counts one mail against today's cap, if there is room. */
  allowMail(kind: "confirmed" | "unconfirmed"): boolean {
    const { kv } = this.ctx.storage;
    const day = Math.floor(Date.now() / DAY);
    const kept = kv.get<Tally>("mail");
    const tally = kept?.day === day ? kept : { day, confirmed: 0, unconfirmed: 0 };
    const cap = Number(this.env.MAIL_DAILY_CAP ?? USUAL_DAILY_CAP);
    tally[kind]++;
    const fits =
      tally.confirmed + tally.unconfirmed <= cap &&
      tally.unconfirmed <= Math.ceil(cap * UNCONFIRMED_SHARE);
    if (fits) kv.put("mail", tally);
    return fits;
  }
}
