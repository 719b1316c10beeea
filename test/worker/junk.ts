// Input that no page would send.
import { pick } from "../support/random.ts";

const DEEP = 20_000;

/** As JSON text, since some of it is more than `JSON.stringify` can write. */
const VALUES = [
  ..."null true false 0 -0 -1 1 2 7 0.5 99 1e999 -1e999 9007199254740993 [] {} [[]] [null]".split(
    " ",
  ),
  ...["", " ", "0", "\0", "\n", "\ud800", "\u202e", "🥒", "<b>", "' OR 1", "%", "wild"].map(
    (text) => JSON.stringify(text),
  ),
  ...["__proto__", "constructor", "toString", "length"].flatMap((key) => [
    `"${key}"`,
    `{"${key}":{"polluted":true}}`,
  ]),
  '{"error":{"code":"no_such_code"}}',
  '{"secret":"x"}',
  `"${"a".repeat(70_000)}"`,
  `"a${"\u0301".repeat(3000)}"`,
  `[${"0,".repeat(DEEP)}0]`,
  "[".repeat(DEEP) + "]".repeat(DEEP),
  `${'{"a":'.repeat(DEEP)}0${"}".repeat(DEEP)}`,
];

const KEYS = ["__proto__", "constructor", "error", "type", "id", "seat", "", "\ud800"];
const MARK = "<junk>";

function placesIn(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === "object" ? placesIn(value) : []),
  ]);
}

/** A valid body with one part dropped, replaced or added, as JSON. */
export function nearMiss(body, random) {
  const root = { body: structuredClone(body) };
  const [holder, key] = pick(placesIn(root), random);
  const way = holder === root ? "replace" : pick(["drop", "add", "replace", "replace"], random);
  if (way === "drop") delete holder[key];
  else {
    const name = way === "add" ? pick(KEYS, random) : key;
    Object.defineProperty(holder, name, { value: MARK, enumerable: true });
  }
  return JSON.stringify(root.body).replace(`"${MARK}"`, () => pick(VALUES, random));
}

export function junkBytes(random) {
  return Uint8Array.from({ length: random(64) }, () => random(256));
}

export function junkBody(random) {
  const json = pick(VALUES, random);
  return pick([json, json.slice(0, -1), junkBytes(random), "x".repeat(300_000)], random);
}

/** Fit for a path, a query or a header. */
export function junkWord(random) {
  const words = ["", "%", "%00", "%ff", "-1", "1e3", "__proto__", "a, b", "9".repeat(400)];
  return pick([...words, "a".repeat(12), "a".repeat(26), "0".repeat(90)], random);
}
