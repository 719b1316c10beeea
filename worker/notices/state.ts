// All that notices store, which is `record.notices`.

import type { ChannelName, QuietHours } from "../../shared/api/answers.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import type { Text } from "../../shared/text/message.ts";
import type { Refusal } from "../../shared/text/refusal.ts";
import type { Access, Caller } from "../table/access.ts";
import type { Log } from "../table/log.ts";
import type { Change, GameRecord } from "../table/record.ts";

/** What is waiting to go to one destination. The keys are checked against the game when it goes. */
export type Pending = {
  keys: string[];
  /** Unlike `dueAt`, it stays the same from try to try. */
  queuedAt: number;
  dueAt: number;
  tries: number;
};

/** Where one channel sends one link holder's notices. Each channel adds its own fields. */
export type Destination = {
  /** Where its links point, unless the site has a PUBLIC_URL: the site as it was reached. */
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

/** How to reach the holder of one link, and what they have been told. */
export type Contact = {
  destinations: Partial<Record<ChannelName, Destination>>;
  timeZone: string;
  quietHours: QuietHours | null;
  everyCard: boolean;
  /**
   * The latest topics that have been queued, so that none is queued twice. `notYetOn` has the
   * channels on which one has not been worth a notice so far.
   */
  known: { key: string; blocks: boolean; notYetOn: ChannelName[] }[];
  /** When each question was last sent, so that asking it again doesn't send it again at once. */
  questionsSent: Record<string, number>;
  testedAt: number;
};

export function noContact(): Contact {
  const preferences = { timeZone: "UTC", quietHours: null, everyCard: false };
  return { destinations: {}, ...preferences, known: [], questionsSent: {}, testedAt: 0 };
}

/**
 * The record as it is stored. Its contacts are filed by the secret of each seat's link and the
 * group's, so that whatever was set up through a link ends with that link.
 */
export type FullRecord = GameRecord & { notices: Record<string, Contact> };

export function secretOf(record: GameRecord, seat: Seat | null): string {
  return seat === null ? record.groupSecret : at(record.seats, seat).secret;
}

/** A null seat is the group. */
export function contactOf(record: FullRecord, seat: Seat | null): Contact {
  return record.notices[secretOf(record, seat)] ?? noContact();
}

/** What notices need of a game's storage. */
export type GameStore = {
  readonly log: Log;
  load(now: number): FullRecord | Refusal;
  open(caller: Caller): Access<FullRecord> | Refusal;
  admit(caller: Caller): Access<FullRecord> | Refusal;
  commit(change: Change<FullRecord>): FullRecord;
  commitQuietly(change: Change<FullRecord>, seats?: Seat[]): FullRecord;
  save(change: Change<FullRecord>, seats?: Seat[]): FullRecord;
};

/** What they need of the storage of an inbox, or of the site: one value. */
export type ValueStore<Value> = { get(): Value | undefined; put(value: Value): void };
