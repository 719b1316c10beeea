import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { refuse } from "../shared/refusal.ts";
import { type Env, siteOf } from "./env.ts";
import { answer, type Call } from "./http.ts";
import { report } from "./report.ts";
import { email } from "./routes/email.ts";
import { games } from "./routes/games.ts";

export { Mailbox } from "./notify/mailbox.ts";
export { Site } from "./notify/site.ts";
export { GameTable } from "./table/game-table.ts";

const BODY_LIMIT = 256 * 1024;

/** Hears out a body within reason: hanging up on a client that is still sending loses the answer. */
async function refuseLargeBody({ req }: Call): Promise<Response> {
  const length = Number(req.header("Content-Length"));
  if (length <= 16 * BODY_LIMIT && !req.raw.bodyUsed) await req.arrayBuffer();
  return answer(refuse("too_large", "The body must be at most 256 KiB."));
}

export default new Hono<{ Bindings: Env }>()
  .use(bodyLimit({ maxSize: BODY_LIMIT, onError: refuseLargeBody }))
  .get("/api/health", () => answer({ ok: true }))
  .route("/api/games", games)
  .route("/api/email", email)
  .get("/api/push/key", async (c) => answer({ key: (await siteOf(c.env).pushKeys()).publicKey }))
  .notFound(() => answer(refuse("no_such_route", "The API has no such method and path.")))
  .onError((error) => {
    report("a request", error);
    return answer(refuse("server_error", "Something went wrong on our side. Please try again."));
  });
