import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { refuse } from "../shared/refusal.ts";
import { type Env, siteOf } from "./env.ts";
import { answer } from "./http.ts";
import { report } from "./report.ts";
import { email } from "./routes/email.ts";
import { games } from "./routes/games.ts";

export { Mailbox } from "./notify/mailbox.ts";
export { Site } from "./notify/site.ts";
export { GameTable } from "./table/game-table.ts";

const BODY_LIMIT = 256 * 1024;

export default new Hono<{ Bindings: Env }>()
  .use(
    bodyLimit({
      maxSize: BODY_LIMIT,
      onError: () => answer(refuse("too_large", "The body must be at most 256 KiB.")),
    }),
  )
  .get("/api/health", () => answer({ ok: true }))
  .route("/api/games", games)
  .route("/api/email", email)
  .get("/api/push/key", async (c) => answer({ key: (await siteOf(c.env).pushKeys()).publicKey }))
  .notFound(() => answer(refuse("no_such_route", "The API has no such method and path.")))
  .onError((error) => {
    report("a request", error);
    return answer(refuse("server_error", "Something went wrong on our side. Please try again."));
  });
