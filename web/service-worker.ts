// Serves the app from the device, sends moves after their page has closed, and shows push notices.
// It never sees a view, and its caches hold only the files that everyone gets.
/// <reference lib="webworker" />
import { SYNC_TAG, sendWaitingMoves } from "./client/offline/background-moves.ts";
import { fillCache, fromCache, removeOtherReleases } from "./client/offline/shell-cache.ts";

const worker = self as unknown as ServiceWorkerGlobalScope;

/** Such as "/assets/1a2b3c4d/". */
const RELEASE_FOLDER = import.meta.env.BASE_URL;

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  event.waitUntil(
    Promise.allSettled([removeOtherReleases(RELEASE_FOLDER), worker.clients.claim()]),
  );
});

// A page names its language's folder. This is no part of installing, so push works with a full disk.
worker.addEventListener("message", (event) => {
  if (`${event.data}`.startsWith(RELEASE_FOLDER))
    event.waitUntil(fillCache(event.data).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/"))
    return;
  event.respondWith(fromCache(request, RELEASE_FOLDER).then((kept) => kept ?? fetch(request)));
});

/** The tag is the game's id, so each game has one notification, which the next replaces. */
function notify({ title, body, link, tag }: Record<string, string>): Promise<void> {
  const options = { body, tag, renotify: true, data: link, icon: "/icon-192.png" };
  return worker.registration.showNotification(`${title}`, options);
}

worker.addEventListener("sync", (event) => {
  const sync = event as ExtendableEvent & { tag: string; lastChance: boolean };
  if (sync.tag === SYNC_TAG) sync.waitUntil(sendWaitingMoves(sync.lastChance, notify));
});

worker.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json() ?? {})));

async function goTo(link: string): Promise<unknown> {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === link);
  return tab ? tab.focus() : worker.clients.openWindow(link);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
