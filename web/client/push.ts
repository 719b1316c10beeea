import type { Link } from "../../shared/api/link.ts";
import type { Requester } from "./request.ts";
import { gameKey } from "./storage.ts";

/** An address that this browser has confirmed, and the pass that proves it. */
export type Confirmed = { address: string; pass: string };
export const CONFIRMED_KEY = "email";

/** Where this browser remembers the push address that it gave to a link's seat. */
export function pushKey({ id, secret }: Link): string {
  return gameKey(id, "push", secret);
}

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
