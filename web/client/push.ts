import type { Requester } from "./request.ts";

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
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Stops one game's notifications here. The subscription stays, since other games share it. */
export async function stopPushHere(ask: Requester["ask"]): Promise<void> {
  const endpoint = (await subscriptionHere())?.endpoint;
  if (endpoint) await ask("/push", { endpoint }, "DELETE");
}
