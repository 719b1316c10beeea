// Not rfc6902's `createPatch`, whose search for the shortest patch took an eighth of a move's time.
import type { Patch } from "../../shared/api/answers.ts";

type Fields = Record<string, unknown>;

/** A list of counts, or one that has been emptied, takes less room whole than item by item. */
const SHORT_JSON = 48;

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!hasFields(a) || !hasFields(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** The JSON Patch that turns `before` into `after`, for a value that lies at `path`. */
export function difference(before: unknown, after: unknown, path: string): Patch {
  if (isSame(before, after)) return [];
  if (before === undefined) return [{ op: "add", path, value: after }];
  if (after === undefined) return [{ op: "remove", path }];
  if (Array.isArray(before) && Array.isArray(after)) {
    if (JSON.stringify(after).length > SHORT_JSON) return listDifference(before, after, path);
  } else if (hasFields(before) && hasFields(after) && ![before, after].some(Array.isArray)) {
    return fieldsDifference(before, after, path);
  }
  return [{ op: "replace", path, value: after }];
}

function fieldsDifference(before: Fields, after: Fields, path: string): Patch {
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys]
    .filter((key) => before[key] !== after[key])
    .flatMap((key) => {
      const escaped = key.replaceAll("~", "~0").replaceAll("/", "~1");
      return difference(before[key], after[key], `${path}/${escaped}`);
    });
}

/** The end that they share is set aside, so that an item put first doesn't shift all the others. */
function listDifference(before: unknown[], after: unknown[], path: string): Patch {
  let [had, has] = [before.length, after.length];
  while (had > 0 && has > 0 && isSame(before[had - 1], after[has - 1]))
    [had, has] = [had - 1, has - 1];
  const patch: Patch = [];
  for (let i = 0; i < Math.max(had, has); i++) {
    if (i >= has) patch.push({ op: "remove", path: `${path}/${has}` });
    else patch.push(...difference(i < had ? before[i] : undefined, after[i], `${path}/${i}`));
  }
  return patch;
}
