// What a way of telling players things has to provide.
// "Adding a channel", in docs/develop/architecture.md, has the steps.

import type { GenericSchema } from "valibot";
import type { ChannelName, Notices } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import type { Language } from "../../shared/text/languages.ts";
import type { Refusal } from "../../shared/text/refusal.ts";
import type { Env } from "../platform/env.ts";
import type { Access } from "../table/access.ts";
import type { Log } from "../table/log.ts";
import type { Change } from "../table/record.ts";
import type { DeliveryResult } from "./queue.ts";
import type { Contact, Destination, FullRecord, Pending } from "./state.ts";
import type { Topic } from "./topic.ts";

/** `To` is what a game stores about where its notices go, and `Composed` a notice ready to go there. */
export interface Channel<
  To extends Destination = Destination,
  Composed = unknown,
  Result extends DeliveryResult = DeliveryResult,
> {
  /** Its routes are PUT and DELETE on this name. */
  name: ChannelName;

  // Settings.
  turnOn: Setting;
  turnOff: Setting;
  /** Its share, if it has one, in the settings that all channels have: see `SETTINGS`. */
  look?: Omit<Setting, "schema">;
  prefer?: Omit<Setting<{ language?: Language }>, "schema">;
  erase?: Omit<Setting<{ address?: string; pass?: string }>, "schema">;
  /** Its fields of `Notices`, the answer to every request about settings. */
  show(to: To | undefined, record: FullRecord, env: Env): { [Field in keyof Notices]?: unknown };
  /** What goes on into the rematch of this record, if anything. */
  inRematch(to: To, record: FullRecord): To | undefined;
  /** Tells other objects of a rematch that has just been dealt. */
  afterRematch?(record: FullRecord, env: Env): Promise<unknown>;

  // Planning.
  /** Whether topics are queued for it. While it is off, only `CONFIRM` is, and that is still sent. */
  isOn(to: To): boolean;
  /** Without this, every topic gets a notice. */
  isWorthSending?(topic: Topic, contact: Contact, record: FullRecord): boolean;
  /** For a channel that tells the whole group. Its destination is filed under the group's link. */
  group?: {
    /** The secret of the seat that set it up, if they are still at the table. */
    setUpBy(to: To): string | null;
    /** Queues what a change gives the group to hear. */
    plan(to: To, change: Change<FullRecord>): void;
  };

  // Delivering, in this order.
  /** Changes when the destination becomes another place, so that no result lands on the next. */
  placeOf?(to: To): string;
  /** How many requests a delivery has open at once, if more than one. */
  connections?(to: To): number;
  compose(delivery: Delivery<To>): Composed;
  send(composed: Composed, env: Env): Promise<Result>;
  /** Notes what is particular to this channel, such as turning it off after a `stop`. */
  noteResult?(to: To, result: Result, composed: Composed, record: FullRecord): void;
}

/** What is due at one destination. A null seat is the group, which has no topics. */
export type Delivery<To = Destination> = {
  record: FullRecord;
  seat: Seat | null;
  to: To;
  pending: Pending;
  topics: Topic[];
  log: Log;
  now: number;
};

/** A request that changes how a seat is told. */
export interface Setting<Body = unknown, Found = unknown> {
  schema: GenericSchema<unknown, Body>;
  /**
   * Asks other objects first. It must not change the record, since the game may move on meanwhile.
   * What it changes elsewhere is not undone.
   */
  ask?(asker: Asker, body: Body, env: Env): Promise<Found | Refusal>;
  /** `asker.record` is now the copy that will be stored. After a refusal, none of it is. */
  apply?(asker: Asker & Change<FullRecord>, body: Body, found: Found): Refusal | undefined;
  /** Whether the player has still to confirm it, which makes the answer a 202. */
  isUnconfirmed?(notices: Notices): boolean;
}

/** `origin` is the site as they reached it. */
export type Asker = Access<FullRecord> & { seat: Seat; origin: string };
