import { digestOf } from "./secrets.ts";

/** Whom a request's limits count: its address, or for IPv6 its /64, all of which one home has. */
export function clientOf({ headers }: Request): string {
  const address = headers.get("CF-Connecting-IP") ?? "";
  if (!address.includes(":")) return address;
  const [start = [], end = []] = address.split("::").map((half) => half.match(/\w+/g) ?? []);
  const groups = [...start, ...Array(Math.max(0, 8 - start.length - end.length)).fill("0"), ...end];
  const network = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${network.join(":")}::`;
}

function isThisComputer(client: string): boolean {
  return client.startsWith("127.") || client === "0:0:0:0::";
}

/**
 * One of 4,096 groups of visitors: enough to tell one from the next, and too few to give an address
 * away. Those on the server's own computer, or behind a proxy that doesn't name them, are in none.
 */
export function networkOf(client = ""): number | null {
  if (!client || isThisComputer(client)) return null;
  const digest = digestOf(client);
  return digest.charCodeAt(0) * 128 + digest.charCodeAt(1);
}
