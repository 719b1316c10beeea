// What this browser remembers. All of it is a convenience: a link alone is always enough to play.

import { useLayoutEffect, useReducer } from "preact/hooks";
import type { Key } from "./keys.ts";

/** Stands in for storage that is blocked or full. */
const unsaved = new Map<string, unknown>();
const watchers = new Set<() => void>();

export function recall<T>(key: Key<T>): T | null {
  if (unsaved.has(key)) return unsaved.get(key) as T | null;
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember<T>(key: Key<T>, value: NoInfer<T> | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
  for (const watcher of watchers) watcher();
}

/** False if a value is only in memory, because storage is blocked or full. */
export function isStored(key: Key<unknown>): boolean {
  return !unsaved.has(key);
}

/** Draws its component again whenever anything is remembered. */
export function useStorage(): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    watchers.add(redraw);
    return () => void watchers.delete(redraw);
  }, []);
}

export function useRemembered<T>(key: Key<T>): [T | null, (value: T | null) => void] {
  useStorage();
  return [recall(key), (value) => remember(key, value)];
}

export function rememberedKeys(): Key<unknown>[] {
  try {
    return [...new Set([...Object.keys(localStorage), ...unsaved.keys()])] as Key<unknown>[];
  } catch {
    return [...unsaved.keys()] as Key<unknown>[];
  }
}
