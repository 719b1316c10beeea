// Shows push notices. It caches nothing, so a deploy never meets a stale copy of the app.
/// <reference lib="webworker" />

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => void worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, link, tag } = event.data?.json() ?? {};
  // The tag is the game's id, so each game has one notification, which the next replaces.
  const options = { body, tag, renotify: true, data: link, icon: "/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} link */
async function goTo(link) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === link);
  return tab ? tab.focus() : worker.clients.openWindow(link);
}

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(goTo(event.notification.data));
});
