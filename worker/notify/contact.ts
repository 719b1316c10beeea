import type { PushSubscription } from "@block65/webcrypto-web-push";
import type { Seat } from "../../shared/game.ts";
import type { QuietHours } from "../../shared/protocol.ts";

/** What is waiting to go down one channel. The keys are checked against the game when it goes. */
export type Pending = { keys: string[]; dueAt: number; tries: number };

/** `origin` is where this channel's links point: the site as whoever set it up reached it. */
export type Channel = {
  origin: string;
  pending: Pending | null;
  /** Why the last notice didn't go, in words for the player. */
  failure: string | null;
};

export type Email = Channel & {
  address: string;
  /** In the confirmation mail's link, until `tokenEnds`. */
  token: string;
  tokenEnds: number;
  /** Proof of the address's consent, once it is confirmed. */
  pass: string | null;
};

export type Push = Channel & { devices: PushSubscription[] };

export type Webhook = Channel & {
  url: string;
  /** Who set it up. */
  seat: Seat;
  /** The last event that has been dealt with. */
  postedTo: number;
  /** Who the game was last waiting on. */
  awaited: Seat[];
  /** The service has said that this address is gone for good. */
  stopped: boolean;
};

/** How to reach one seat, and what it has been told. */
export type Contact = {
  email: Email | null;
  push: Push | null;
  timeZone: string;
  quietHours: QuietHours | null;
  everyCard: boolean;
  /** The latest topics that have been queued, so that none is queued twice. */
  known: { key: string; blocks: boolean }[];
  nudge: { by: string; about: string; at: number } | null;
  testedAt: number;
};

export function noContact(): Contact {
  return {
    email: null,
    push: null,
    timeZone: "UTC",
    quietHours: null,
    everyCard: false,
    known: [],
    nudge: null,
    testedAt: 0,
  };
}

/** The same channels and wishes, for a rematch. */
export function carriedOver({ email, push, timeZone, quietHours, everyCard }: Contact): Contact {
  return {
    ...noContact(),
    email: email?.pass ? { ...email, tokenEnds: 0, pending: null } : null,
    push: push && { ...push, pending: null },
    timeZone,
    quietHours,
    everyCard,
  };
}

/** The channels that notices may go down. */
export function channelsOf({ email, push }: Contact): Channel[] {
  return [...(email?.pass ? [email] : []), ...(push?.devices.length ? [push] : [])];
}

export function enqueue(channel: Channel, key: string, dueAt: number): void {
  const { keys = [], tries = 0, dueAt: earlier = dueAt } = channel.pending ?? {};
  channel.pending = { keys: [...new Set([...keys, key])], dueAt: Math.min(dueAt, earlier), tries };
}

/** How a delivery went. */
export type Outcome = { failure: null } | { failure: string; final: boolean; retryAfter?: number };

export const SENT: Outcome = { failure: null };

/** How long any receiver gets to answer. */
export const PATIENCE = 10_000;
