import { SECOND } from "../../shared/pace.ts";
import { type Outcome, PATIENCE, SENT } from "./contact.ts";

export type Reply = Outcome & { status?: number };

/** The address, if it is plain HTTPS on one of the hosts that `hosts` allows. */
export function serviceUrl(address: string, hosts: RegExp): URL | null {
  const url = URL.parse(address.trim());
  const isPlain = url?.protocol === "https:" && !url.port && !url.username && !url.password;
  return isPlain && hosts.test(url.hostname) ? url : null;
}

async function retryAfterOf(response: Response): Promise<number | undefined> {
  const header = Number(response.headers.get("Retry-After"));
  const body = await response.json<{ retry_after?: number } | null>().catch(() => null);
  const seconds = Number(body?.retry_after) || header;
  return seconds > 0 ? Math.ceil(seconds * SECOND) : undefined;
}

/** Posts to a push or chat service. A redirect is a failure: following one could lead anywhere. */
export async function postTo(
  service: string,
  url: string,
  headers: Record<string, string>,
  body: string | Uint8Array,
): Promise<Reply> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  try {
    const response = await fetch(url, {
      method: "POST",
      // Discord turns away a request with no user agent.
      headers: { "User-Agent": "PicklePost", ...headers },
      body,
      redirect: "manual",
      signal: stop.signal,
    });
    const { status } = response;
    const retryAfter =
      status === 429 ? await retryAfterOf(response) : await response.body?.cancel();
    if (response.ok) return SENT;
    const final = status < 500 && status !== 429 && status !== 408;
    const failure = `${service} ${final ? "refused the message" : "is having trouble"} (${status}).`;
    return { failure, final, status, ...(retryAfter ? { retryAfter } : {}) };
  } catch {
    return { failure: `${service} didn't answer.`, final: false };
  } finally {
    clearTimeout(timer);
  }
}
