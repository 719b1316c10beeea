// The page's side of working with no network. It loads after the first screen.
import text from "#text/page/offline";
import { type Link, linkTo } from "../../../shared/api/link.ts";
import { apiPath } from "../api.ts";
import { rememberedGames } from "../games-here.ts";
import type { KEYS, UnsentMove } from "../keys.ts";
import { recall, remember, rememberedKeys } from "../storage.ts";
import { sendInBackground, withdrawMoves } from "./background-moves.ts";
import { isCached } from "./shell-cache.ts";

/** More could fill the storage that drafts and links need. */
const MOST_VIEWS_KEPT = 20;

export function registerServiceWorker(): Promise<ServiceWorkerRegistration> {
  return import.meta.env.DEV
    ? navigator.serviceWorker.register("/service-worker.ts", { type: "module" })
    : navigator.serviceWorker.register("/sw.js");
}

function forgetOldestViews(): void {
  const kept = rememberedKeys()
    .filter((key) => key.includes(":lastSeen:"))
    .map((key) => ({ key, at: recall(key as ReturnType<typeof KEYS.lastSeen>)?.view.now ?? 0 }))
    .sort((a, b) => b.at - a.at);
  for (const { key } of kept.slice(MOST_VIEWS_KEPT)) remember(key, null);
}

/** Has the app kept on the device of anyone who has a game. It throws where that can't be done. */
export async function keepOnDevice(): Promise<void> {
  forgetOldestViews();
  const folder = import.meta.env.BASE_URL;
  if (import.meta.env.DEV || rememberedGames().length === 0) return;
  const registration = await registerServiceWorker();
  if (await isCached(folder)) return;
  // The one that is running may be another release's.
  await registration.update();
  (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(folder);
}

/** Hands a move to the service worker, or with null takes it back. Tells whether it will be sent. */
export async function handOver(link: Link, unsent: UnsentMove | null): Promise<boolean> {
  const key = `${link.id} ${link.secret}`;
  if (!unsent) return withdrawMoves(key).then(() => false);
  const { id, move, laugh } = unsent;
  await sendInBackground(key, {
    path: apiPath(`/games/${link.id}/moves`),
    secret: link.secret,
    body: { id, move, laugh },
    ifUnsent: {
      title: text.notSent(),
      body: text.openToSee(),
      link: linkTo(location.origin, link),
      tag: link.id,
    },
  });
  return true;
}
