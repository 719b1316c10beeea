// The server's wording, which has the whole catalogue. A page imports only the parts that it needs.
import parts from "./compiled/en/server-parts.ts";
import { grammar } from "./en/grammar.ts";
import { type Text, type Worded, wordingWith } from "./message.ts";

export const inWords = wordingWith(grammar, parts);

/** A copy of some JSON, with every message in it put into words. */
export function withText<T>(value: T): Worded<T> {
  if (typeof value !== "object" || value === null) return value as Worded<T>;
  if (Array.isArray(value)) return value.map(withText) as Worded<T>;
  if ("say" in value || "nouns" in value) return inWords(value as Text) as Worded<T>;
  const copy: Record<string, unknown> = {};
  for (const key in value) copy[key] = withText(value[key]);
  return copy as Worded<T>;
}
