// A game as a backup holds it. A long log goes in parts, so that no request is large.

import * as v from "valibot";
import { isRefusal } from "../../shared/text/refusal.ts";
import { pushOf } from "../notices/push/push.ts";
import type { FullRecord } from "../notices/state.ts";
import { eventsIn, withPatch } from "../storage/database.ts";
import { OLDEST_BACKUP_FORMAT } from "../storage/migrations.ts";
import { nextAlarm } from "../storage/record-store.ts";
import { accessOf } from "../table/access.ts";
import { logEntries } from "../table/log.ts";
import { readerFor } from "../table/reader.ts";
import { FORMAT, type GameRecord } from "../table/record.ts";
import { viewOf } from "../table/view.ts";

const Whole = v.pipe(v.number(), v.safeInteger());
const LogRows = v.array(v.tuple([Whole, v.string()]));

/** Rows that go ahead of their game, and wait for it. */
export const LogPart = v.object({ log: LogRows, isFirst: v.boolean() });

export const GameCopy = v.object({
  record: v.looseObject({
    format: v.pipe(Whole, v.minValue(OLDEST_BACKUP_FORMAT), v.maxValue(FORMAT)),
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
export type GameCopy = Omit<v.InferOutput<typeof GameCopy>, "record"> & { record: FullRecord };

/** Its message is for the operator, and quotes nothing from the game. */
export class Damage extends Error {}

/** Does something with a copy, and takes any failure for damage to the `part` that it was using. */
export function using<T>(part: string, use: () => T): T {
  try {
    return use();
  } catch (error) {
    if (error instanceof Damage) throw error;
    throw new Damage(`${part} is damaged.`);
  }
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

/** Throws if it isn't a game that can be played. */
export function checkPlayable(record: FullRecord): void {
  for (const { secret } of record.seats) {
    const access = accessOf(record, { secret }, Date.now());
    if (!isRefusal(access)) viewOf(access, { recent: [], chats: [], eventsAfter: () => [] });
  }
  if (Number.isNaN(new Date(nextAlarm(record, Date.now())).getTime()))
    throw new Error("It has no next alarm");
}

/** Reads every event as a player would, and throws if one can't be read or is missing. */
export function checkLog(record: GameRecord, rows: Iterable<LogRow>): void {
  const reader = readerFor(record);
  let read = 0;
  for (const [last, json] of rows) {
    using(`Row ${last} of its log`, () => {
      const events = logEntries(record, eventsIn({ json }).map(withPatch), reader);
      if (Number(events[0]?.n) > read + 1) throw new Damage(`Its log lacks event ${read + 1}.`);
      const isWhole = events.every(({ n, text }) => n === ++read && typeof text === "string");
      if (!isWhole || read !== last) throw new Error("It is out of order");
    });
  }
  if (read !== record.logLength) throw new Damage(`Its log ends at the wrong event, ${read}.`);
}

/** A device that names no key has its old site's first, which need not be this one's. */
export function nameKeysOfDevices(record: FullRecord, pushKey: string | null = null): void {
  const devices = record.seats.flatMap((_, seat) => pushOf(record, seat)?.devices ?? []);
  for (const device of devices) device.siteKey ??= pushKey;
}
