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
