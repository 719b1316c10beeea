// What this browser remembers. All of it is a convenience: a link alone is always enough to play.
import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Link } from "../../shared/api/link.ts";

/** Stands in for storage that is blocked or full. */
const unsaved = new Map<string, unknown>();
const watchers = new Set<() => void>();

export function recall<T>(key: string): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T | null;
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  for (const watcher of watchers) watcher();
}

export function useRemembered<T>(key: string): [T | null, (value: T | null) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    watchers.add(redraw);
    return () => void watchers.delete(redraw);
  }, []);
  return [recall<T>(key), (value) => remember(key, value)];
}

/** Everything about one game is filed under its id. */
export function gameKey(id: string, ...names: (string | number | null)[]): string {
  return ["game", id, ...names].join(":");
}

export function rememberedKeys(): string[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** The seat that this browser has in each game. */
export function gamesPlayedHere(): Link[] {
  return rememberedKeys().flatMap((key) => {
    const id = /^game:(\w+):seat$/.exec(key)?.[1];
    const secret = id && recall<string>(key);
    return secret ? { id, secret } : [];
  });
}

export function forgetGame(id: string): void {
  for (const key of rememberedKeys()) if (key.startsWith(gameKey(id, ""))) remember(key, null);
}
