import type { Context } from "hono";
import type { GenericSchema } from "valibot";
import { RELEASE_HEADER } from "../../shared/api/link.ts";
import { readerOf } from "../../shared/api/reader.ts";
import { type Language, languageOf } from "../../shared/text/languages.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, REFUSALS, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { parse } from "../../shared/text/schema.ts";
import { RELEASE } from "../compiled/release.ts";
import { clientOf } from "../platform/client.ts";
import { type Env, publicUrlOf } from "../platform/env.ts";
import type { Caller } from "../table/access.ts";

export type Call = Context<{ Bindings: Env }>;

export const HEADERS = new Headers({
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Content-Type": "application/json",
  [RELEASE_HEADER]: RELEASE,
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
});

/** Turns a result or a refusal into its response. */
export function answer(c: Call, result: object, status = 200): Response {
  if (result instanceof ReadableStream) return new Response(result, { status, headers: HEADERS });
  if (!isRefusal(result)) return Response.json(result, { status, headers: HEADERS });
  const { code, reason, retryAfter } = result.error;
  const headers = new Headers(HEADERS);
  if (retryAfter) headers.set("Retry-After", `${retryAfter}`);
  if (code === "wrong_secret") headers.set("WWW-Authenticate", "Bearer");
  const body = { ...result, error: { code, message: readerOf(languageAsked(c)).inWords(reason) } };
  return Response.json(body, { status: REFUSALS[code], headers });
}

/** Where links point. A proxy that ends HTTPS says so; one that changes the host needs PUBLIC_URL. */
export function originOf(c: Call): string {
  const url = new URL(c.req.url);
  if (c.req.header("X-Forwarded-Proto") === "https") url.protocol = "https:";
  return publicUrlOf(c.env) ?? url.origin;
}

function secretOf(c: Call): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
}

/** For an id that comes from outside. Null if this site didn't make it. */
export function objectById(namespace: DurableObjectNamespace, id = ""): DurableObjectStub | null {
  try {
    return namespace.get(namespace.idFromString(id));
  } catch {
    return null;
  }
}

export function languageAsked(c: Call): Language | undefined {
  const tag = c.req.query("lang");
  return tag === undefined ? undefined : languageOf(tag);
}

export function callerOf(c: Call): Caller {
  return { secret: secretOf(c), client: clientOf(c.req.raw), language: languageAsked(c) };
}

const MOST_DEPTH = 16;
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** No body at all counts as `{}`. */
export async function readJson<T>(
  c: Call,
  schema: GenericSchema<unknown, T>,
): Promise<T | Refusal> {
  const bytes = await c.req.arrayBuffer();
  let body: unknown;
  try {
    body = bytes.byteLength ? JSON.parse(utf8.decode(bytes)) : {};
  } catch {
    return refuse("malformed", say("refusals.notJson"));
  }
  return isTooDeep(body) ? refuse("malformed", say("refusals.tooDeep")) : parse(schema, body);
}

/** A move and a game's options reach the game unchecked, and the runtime can't pass on any depth. */
function isTooDeep(value: unknown, room = MOST_DEPTH): boolean {
  if (typeof value !== "object" || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}
