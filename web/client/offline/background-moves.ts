// Moves that the service worker sends if their page is closed first. Only Chromium can.
// The page goes on trying too, which is safe since both use the move's one id.
import { del, delMany, entries, keys, set } from "idb-keyval";

export const SYNC_TAG = "moves";

export type BackgroundMove = {
  path: string;
  secret: string;
  body: object;
  /** The notification that says so, if it doesn't go. */
  ifUnsent: Record<string, string>;
};

type Syncing = ServiceWorkerRegistration & { sync: { register(tag: string): Promise<void> } };

/** `key` starts with the game's id. It throws if the browser won't. */
export async function sendInBackground(key: string, move: BackgroundMove): Promise<void> {
  await set(key, move);
  await ((await navigator.serviceWorker.ready) as Syncing).sync.register(SYNC_TAG);
}

/** Takes back those whose keys start so. */
export async function withdrawMoves(start: string): Promise<void> {
  await delMany((await keys<string>()).filter((key) => key.startsWith(start)));
}

/** It throws while one is left, so that the browser calls again. */
export async function sendWaitingMoves(
  isLastChance: boolean,
  notify: (notice: BackgroundMove["ifUnsent"]) => Promise<void>,
): Promise<void> {
  let left = 0;
  for (const [key, { path, secret, body, ifUnsent }] of await entries<string, BackgroundMove>()) {
    const headers = { Authorization: `Bearer ${secret}` };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const { ok, status } = await fetch(path, request).catch(() => ({ ok: false, status: 503 }));
    if ((status === 429 || status >= 500) && !isLastChance) {
      left++;
      continue;
    }
    await del(key);
    // The page still has the move, and gives the reason. This fails if notifications are off.
    if (!ok) await notify(ifUnsent).catch(() => {});
  }
  if (left > 0) throw new Error(`${left} moves are still to go`);
}
