// A game as a backup holds it. A long log goes in parts, so that no request is large.

import * as v from "valibot";
import { isRefusal } from "../../../shared/text/refusal.ts";
import { accessOf } from "../../table/access.ts";
import type { Log } from "../../table/events.ts";
import { FORMAT, type GameRecord } from "../../table/record.ts";
import { viewOf } from "../../table/view.ts";
import { nextAlarm } from "./record-store.ts";

const Whole = v.pipe(v.number(), v.safeInteger());
const LogRows = v.array(v.tuple([Whole, v.pipe(v.string(), v.check(isListOfEvents))]));

/** Rows that go ahead of their game, and wait for it. */
export const LogPart = v.object({ log: LogRows, isFirst: v.boolean() });

export const GameCopy = v.object({
  record: v.looseObject({
    format: v.literal(FORMAT),
    version: Whole,
    activeAt: Whole,
    savedAt: Whole,
  }),
  moves: v.array(v.tuple([Whole, v.string()])),
  log: LogRows,
  /** How many rows went ahead. */
  rowsAhead: v.optional(Whole, 0),
  /** The first push key of the site that it comes from. */
  pushKey: v.optional(v.string()),
});

export type LogRow = [n: number, json: string];
export type GameCopy = Omit<v.InferOutput<typeof GameCopy>, "record"> & { record: GameRecord };

function isListOfEvents(json: string): boolean {
  return json.startsWith("[{") && json.endsWith("}]");
}

/**
 * A site that was left running goes on timing players out, which raises the version. So the copy
 * in which a player acted last is the newer.
 */
export function isNewer(copy: GameRecord, kept: GameRecord): boolean {
  return (
    (copy.activeAt - kept.activeAt || copy.version - kept.version || copy.savedAt - kept.savedAt) >
    0
  );
}

const NO_LOG: Log = { recent: [], chats: [], eventsAfter: () => [], findLast: () => undefined };

/** Throws if it isn't a game that can be played. */
export function checkPlayable(record: GameRecord): void {
  for (const { secret } of record.seats) {
    const access = accessOf(record, { secret }, Date.now());
    if (!isRefusal(access)) viewOf(access, NO_LOG);
  }
  if (Number.isNaN(new Date(nextAlarm(record, Date.now())).getTime()))
    throw new Error("It has no next alarm");
}

/** A device that names no key has its old site's first, which need not be this one's. */
export function nameKeysOfDevices({ record, pushKey }: GameCopy): void {
  for (const { contact } of record.seats) {
    for (const device of contact.push?.devices ?? []) device.siteKey ??= pushKey;
  }
}
