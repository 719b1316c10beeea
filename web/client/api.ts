import { language } from "#grammar";
import text from "#text/page/common";
import type { Refused, View } from "../../shared/api/answers.ts";
import { type Link, RELEASE_HEADER } from "../../shared/api/link.ts";
import { MINUTE, SECOND } from "../../shared/base/time.ts";
import type { RefusalCode } from "../../shared/text/refusal.ts";
import { reloadIfReplaced } from "./new-release.ts";
import { learnNouns } from "./nouns.ts";

export const TIMEOUT_MS = 12_000;

export type RequestError = {
  /** The API's refusal. There is none if no clear answer came. */
  code?: RefusalCode;
  /** There is none if the site wasn't reached. */
  message?: string;
  /** Whether asking again may help. */
  mayPass: boolean;
  /** How long a site that was reached asks to be left alone. */
  wait?: number;
  /** A move that the rules refuse comes back with the current view. */
  view?: View;
};

export type Answer<T> = { body: T; error?: undefined } | { body?: undefined; error: RequestError };

function parsed<T>(json: string): T | null {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** A proxy may have dropped the header, so the site's own page has the last word. */
async function isOfThisRelease({ headers }: Response): Promise<boolean> {
  const folder = import.meta.env.BASE_URL;
  return folder.includes(`${headers.get(RELEASE_HEADER)}`) || !!(await reloadIfReplaced());
}

/** An answer that `canBeAskedAgain` is not read if it is another release's, which may mean other things. */
export async function read<T>(
  request: Promise<Response | null>,
  canBeAskedAgain = true,
): Promise<Answer<T>> {
  const response = await request.catch(() => null);
  const json = (await response?.text().catch(() => "")) ?? "";
  const body = parsed<T & Partial<Refused & Pick<View, "nouns">>>(json);
  if (
    response &&
    body &&
    canBeAskedAgain &&
    !import.meta.env.DEV &&
    !(await isOfThisRelease(response))
  )
    return { error: { mayPass: true } };
  learnNouns((body?.view ?? body)?.nouns);
  if (!response || response.ok) return body ? { body } : { error: { mayPass: true } };
  const { status, headers } = response;
  const wait = Number(headers.get("Retry-After")) * SECOND || 0;
  if (body?.error?.code && body.error.code !== "server_error") {
    const mayPass = body.error.code === "too_many_requests";
    return { error: { ...body.error, mayPass, wait, view: body.view } };
  }
  // Cloudflare answers in the API's place once the day's requests are spent.
  if (status === 429 && /\b1027\b/.test(json)) {
    const message = text.quotaSpent({ hours: 24 - new Date().getUTCHours() });
    return { error: { message, mayPass: true, wait: 15 * MINUTE } };
  }
  const message = (wait && body?.error?.message) || text.siteFault({ status });
  return { error: { message, mayPass: true, wait } };
}

/** English is what the API speaks unasked. */
export function apiPath(path: string): string {
  return language === "en"
    ? `/api${path}`
    : `/api${path}${path.includes("?") ? "&" : "?"}lang=${language}`;
}

type Call = { body?: unknown; secret?: string; method?: string };

export function call<T>(path: string, { body, secret, method }: Call = {}): Promise<Answer<T>> {
  // Not `AbortSignal.timeout`, which iOS 15 lacks.
  const stop = new AbortController();
  setTimeout(() => stop.abort(), TIMEOUT_MS);
  return read(
    fetch(apiPath(path), {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        ...(secret && { Authorization: `Bearer ${secret}` }),
        ...(!!body && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: stop.signal,
    }),
    !body || path.endsWith("/moves"),
  );
}

export function callGame<T>(
  link: Link,
  path = "",
  body?: unknown,
  method?: string,
): Promise<Answer<T>> {
  return call(`/games/${link.id}${path}`, { body, method, secret: link.secret });
}

/**
 * The pause before another try, which doubles, with jitter. Tries that reach a failing site add to
 * its load, so they slow down further, and `wait` as long as it has asked.
 */
export function backOff(failures: number, wait?: number): number {
  const pause = Math.min(wait === undefined ? 8 * SECOND : MINUTE, 500 * 2 ** failures);
  return Math.max(pause, wait ?? 0) * (1 + Math.random() / 4);
}

/** Listens for the page being shown or hidden, and the network's return. Returns the way to stop. */
export function onWake(listener: () => void): () => void {
  const stop = new AbortController();
  for (const event of ["visibilitychange", "online"]) addEventListener(event, listener, stop);
  return () => stop.abort();
}

/** Not `randomUUID`, which plain HTTP lacks. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(20, "-");
}
