import { createPatch } from "rfc6902";
import type { Patch } from "../../shared/api/answers.ts";
import { at } from "../../shared/base/lists.ts";
import { type GameRecord, gameOf } from "./record.ts";

const ROOT = "/table";

/** By state, since the frame after one change is the frame before the next. */
const frames = new WeakMap<object, object>();

function frameOf(record: GameRecord): object {
  const [game, state] = [gameOf(record), record.state as object];
  const frame = frames.get(state) ?? game.log.frame?.(game.view(state, null)) ?? {};
  frames.set(state, frame);
  return frame;
}

/** What a change did to the public table, for the replay. Null if nothing. */
export function patchBetween(before: GameRecord | null, after: GameRecord): Patch | null {
  if (after.lobby || !gameOf(after).log.frame || before?.state === after.state) return null;
  const table = frameOf(after);
  if (!before?.isReplayCurrent) return [{ op: "add", path: ROOT, value: table }];
  const patch = createPatch({ table: frameOf(before) }, { table });
  return patch.length > 0 ? patch : null;
}

const OPS = ["add", "replace", "remove"];

/** Stored as lists, with a number for the operation and the path from the table on. */
export type PackedPatch = [op: number, path: string, value?: unknown][];

export function packed(patch: Patch): PackedPatch {
  return patch.map(({ op, path, value }) => {
    const start: [number, string] = [OPS.indexOf(op), path.slice(ROOT.length)];
    return value === undefined ? start : [...start, value];
  });
}

export function unpacked(patch: PackedPatch): Patch {
  return patch.map(([op, path, value]) => ({ op: at(OPS, op), path: ROOT + path, value }));
}
