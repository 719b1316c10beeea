import type { Notices } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { call, callGame } from "./api.ts";
import { KEYS } from "./keys.ts";
import { registerServiceWorker } from "./offline/device.ts";
import type { Requester } from "./request.ts";
import { recall, remember } from "./storage.ts";

export function timeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function canPush(): boolean {
  return "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;
}

export async function subscriptionHere(): Promise<PushSubscription | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription() ?? null;
}

/** Throws if the browser or its push service says no. */
export async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await registerServiceWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey };
  return pushManager.subscribe(options).catch(async (error: Error) => {
    // The site's key has changed, which a restore can do. Other games take up the new subscription
    // as they open.
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** Stops one game's notifications here. The subscription stays, since other games share it. */
export async function stopPushHere(ask: Requester["ask"]): Promise<void> {
  const endpoint = (await subscriptionHere())?.endpoint;
  if (endpoint) await ask("/push", { endpoint }, "DELETE");
}

/**
 * Browsers replace or drop a subscription without a word, and iOS has no event for it. So each
 * time a game opens, the server is given the present one, or told that there is none.
 */
export async function renewPush(link: Link): Promise<void> {
  const key = KEYS.push(link);
  const given = recall(key);
  const here = await subscriptionHere();
  const notices = (given || here) && (await callGame<Notices>(link, "/notices")).body;
  if (!notices) return;
  const { endpoints, failure } = notices.push;
  if (here && endpoints.includes(here.endpoint)) return remember(key, here.endpoint);
  // Missing with no failure means that the player turned it off, perhaps from another device.
  if (!given || !(endpoints.includes(given) || failure)) return remember(key, null);

  const { body: site } = await call<{ key: string }>("/push/key");
  if (!site) return;
  // If it is the one that the push service has dropped, the browser would only hand it back.
  if (here?.endpoint === given) await here.unsubscribe();
  const isAllowed = canPush() && Notification.permission === "granted";
  const subscription = isAllowed ? await subscribe(site.key).catch(() => null) : null;
  const renewal = { subscription, timeZone: timeZone() };
  if (subscription && (await callGame(link, "/push", renewal, "PUT")).error) return;
  if (subscription?.endpoint !== given)
    await callGame(link, "/push", { endpoint: given }, "DELETE");
  remember(key, subscription?.endpoint ?? null);
}
