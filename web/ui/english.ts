import { isolated } from "../../shared/text/message.ts";

/** "Ann, Bob and Cleo". Not `Intl.ListFormat`, whose locale data takes long to load on a phone. */
export function listOf(items: readonly string[], last = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function quoted(text: string): string {
  return `“${isolated(text)}”`;
}
