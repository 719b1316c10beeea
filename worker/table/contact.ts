import type { PushSubscription } from "@block65/webcrypto-web-push";
import type { QuietHours } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import type { Language } from "../../shared/text/languages.ts";
import type { Text } from "../../shared/text/message.ts";

/** What is waiting to go to one destination. The keys are checked against the game when it goes. */
export type Pending = { keys: string[]; dueAt: number; tries: number };

/**
 * One place that notices go. `origin` is where its links point: the site as whoever set it up
 * reached it.
 */
export type Destination = {
  origin: string;
  pending: Pending | null;
  /** Why the last notice didn't go, in words for the player. */
  failure: Text | null;
  /** When it last told of something that the game was waiting for. */
  toldAt: number | null;
};

export function newDestination(origin: string): Destination {
  return { origin, pending: null, failure: null, toldAt: null };
}

export type Email = Destination & {
  address: string;
  /** Proof of the address's consent, once it is confirmed. */
  pass: string | null;
};

/** What the confirmation mails to one address have in their link. */
export type ConfirmationToken = { token: string; ends: number; addressDigest: string };

/** `siteKey` is the public key that it subscribed with. One that names none has the site's first. */
export type Device = PushSubscription & { siteKey?: string };

export type Push = Destination & { devices: Device[] };

export type Webhook = Destination & {
  url: string;
  /** Who set it up. */
  seat: Seat;
  /** The last event that has been dealt with. */
  postedTo: number;
  /** Who the game was last waiting on. */
  awaited: Seat[];
  /** The service has said that this address is gone for good. */
  stopped: boolean;
  language?: Language;
};

/** How to reach one seat, and what it has been told. */
export type Contact = {
  email: Email | null;
  /** They outlast a change of address, so that an earlier mail works if the address comes back. */
  tokens: ConfirmationToken[];
  /** The address that was in use until its owner unsubscribed. */
  unsubscribed: string | null;
  push: Push | null;
  timeZone: string;
  language?: Language;
  quietHours: QuietHours | null;
  everyCard: boolean;
  /** The latest topics that have been queued, so that none is queued twice. */
  known: { key: string; blocks: boolean; awaitsMail?: boolean }[];
  nudge: { by: string; about: string; at: number } | null;
  testedAt: number;
};

export function noContact(): Contact {
  return {
    email: null,
    tokens: [],
    unsubscribed: null,
    push: null,
    timeZone: "UTC",
    quietHours: null,
    everyCard: false,
    known: [],
    nudge: null,
    testedAt: 0,
  };
}

/** The same destinations and wishes, for a rematch. */
export function carriedOver(contact: Contact): Contact {
  const { email, push, timeZone, language, quietHours, everyCard } = contact;
  return {
    ...noContact(),
    email: email?.pass ? { ...email, pending: null, toldAt: null } : null,
    push: push && { ...push, pending: null, toldAt: null },
    timeZone,
    language,
    quietHours,
    everyCard,
  };
}

export function ownDestinations({ email, push }: Contact): Destination[] {
  return [email, push].filter((to) => to !== null);
}

/** Those that are ready for notices. */
export function destinationsOf({ email, push }: Contact): Destination[] {
  return [...(email?.pass ? [email] : []), ...(push?.devices.length ? [push] : [])];
}
