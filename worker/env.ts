import { inboxOf } from "./notify/address.ts";
import type { Mailbox } from "./notify/mailbox.ts";
import type { Site } from "./notify/site.ts";
import type { GameTable } from "./table/game-table.ts";

export type Env = {
  TABLES: DurableObjectNamespace;
  MAILBOXES: DurableObjectNamespace;
  SITE: DurableObjectNamespace;
  /** Absent on a plan without rate limiting. */
  NEW_GAMES?: RateLimit;
  /** "off" lifts both rate limits. */
  RATE_LIMITS?: string;
  PUBLIC_URL?: string;
  SMTP_URL?: string;
  MAIL_FROM?: string;
  MAIL_DAILY_CAP?: string;
  /** The local server's folder for mail, when it has no SMTP server. */
  MAIL_DROP?: Fetcher;
};

/** An object's methods as its callers see them. The platform's own type gives up on `unknown`. */
export type Remote<T> = {
  [Name in keyof T]: T[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

function remote<T>(stub: DurableObjectStub): Remote<T> {
  return stub as unknown as Remote<T>;
}

export function tableOf(env: Env, id: string): Remote<GameTable> {
  return remote(env.TABLES.getByName(id));
}

/** Named by a hash, so that no listing of objects shows an address. */
export function mailboxOf(env: Env, address: string): Remote<Mailbox> {
  return mailboxById(env, env.MAILBOXES.idFromName(inboxOf(address)).toString());
}

/** Throws for an id that this site didn't make. */
export function mailboxById(env: Env, id: string): Remote<Mailbox> {
  return remote(env.MAILBOXES.get(env.MAILBOXES.idFromString(id)));
}

export function siteOf(env: Env): Remote<Site> {
  return remote(env.SITE.getByName("site"));
}
