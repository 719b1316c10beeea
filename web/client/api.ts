import { language } from "#grammar";
import type { Refused } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { learnNouns } from "./nouns.ts";

const TIMEOUT_MS = 12_000;

/** Null when no clear answer came, in which case asking again may help. */
export type Answer<T> = T | Refused | null;

export function isRefused(answer: unknown): answer is Refused {
  return typeof answer === "object" && answer !== null && "error" in answer;
}

export async function read<T>(request: Promise<Response | null>): Promise<Answer<T>> {
  try {
    const response = await request;
    const body = await response?.json();
    learnNouns((body?.view ?? body)?.nouns);
    const code = body?.error?.code;
    return response?.ok || (code && code !== "server_error") ? body : null;
  } catch {
    return null;
  }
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
  );
}

export function callGame<T>(link: Link, path = "", body?: unknown): Promise<Answer<T>> {
  return call(`/games/${link.id}${path}`, { body, secret: link.secret });
}

/** The pause before another try: it doubles up to ten seconds, with jitter. */
export function backOff(failures: number): number {
  return Math.min(10_000, 500 * 2 ** failures) * (0.75 + Math.random() / 4);
}

/** Not `randomUUID`, which plain HTTP lacks. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-").padEnd(20, "-");
}
