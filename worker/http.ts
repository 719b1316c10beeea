import type { Context } from "hono";
import type { GenericSchema } from "valibot";
import { isRefusal, REFUSALS, type Refusal, refuse } from "../shared/refusal.ts";
import { parse } from "../shared/schema.ts";

const HEADERS = {
  "Cache-Control": "no-store",
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

/** Turns a result or a refusal into its response. */
export function answer(result: object, status = 200): Response {
  if (!isRefusal(result)) return Response.json(result, { status, headers: HEADERS });
  const { code, message, retryAfter } = result.error;
  const headers = new Headers(HEADERS);
  if (retryAfter) headers.set("Retry-After", `${retryAfter}`);
  if (code === "wrong_secret") headers.set("WWW-Authenticate", "Bearer");
  const body = { ...result, error: { code, message } };
  return Response.json(body, { status: REFUSALS[code], headers });
}

export function secretOf(c: Context): string {
  return /^Bearer +(\S+)$/i.exec(c.req.header("Authorization") ?? "")?.[1] ?? "";
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

export async function readJson<T>(
  c: Context,
  schema: GenericSchema<unknown, T>,
): Promise<T | Refusal> {
  const bytes = await c.req.arrayBuffer();
  let body: unknown;
  try {
    body = JSON.parse(utf8.decode(bytes));
  } catch {
    return refuse("malformed", "The body must be JSON, in UTF-8.");
  }
  return parse(schema, body);
}
