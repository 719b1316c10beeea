import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { say } from "../shared/text/message.ts";
import { refuse } from "../shared/text/refusal.ts";
import { answer } from "./http/calls.ts";
import { email } from "./http/email-routes.ts";
import { answerError } from "./http/errors.ts";
import { games } from "./http/game-routes.ts";
import { onlyTheOperator, operator } from "./http/operator-routes.ts";
import { asksForPage, pageWithPreview } from "./http/previews.ts";
import { pushKeysOf } from "./notices/push/keys.ts";
import { sweep } from "./objects/sweep.ts";
import type { Env } from "./platform/env.ts";
import { report } from "./platform/report.ts";

export { GameTable } from "./objects/game-table.ts";
export { Mailbox } from "./objects/mailbox.ts";
export { Site } from "./objects/site.ts";

const KIB = 1024;

function limitBody(maxSize: number, limit: string): MiddlewareHandler {
  return bodyLimit({
    maxSize,
    // Hears out a body within reason: hanging up on a client that is still sending loses the answer.
    async onError(c) {
      const { req } = c;
      const length = Number(req.header("Content-Length"));
      if (length <= 4096 * KIB && !req.raw.bodyUsed) await req.arrayBuffer();
      return answer(c, refuse("too_large", say("refusals.tooLarge", { limit })));
    },
  });
}

const usualBody = limitBody(256 * KIB, "256 KiB");
// Room for the longest word list, even from a client that escapes every character.
const newGameBody = limitBody(2048 * KIB, "2 MiB");
// Room for a game with the longest word list and the most moves.
const operatorBody = limitBody(16 * KIB * KIB, "16 MiB");

const app = new Hono<{ Bindings: Env }>()
  .use("/api/admin/*", onlyTheOperator, operatorBody)
  .route("/api/admin", operator)
  .use((c, next) =>
    (/^\/api\/games(\/\w+\/rematch)?$/.test(c.req.path) ? newGameBody : usualBody)(c, next),
  )
  .get("/api/health", (c) => answer(c, { ok: true }))
  .route("/api/games", games)
  .route("/api/email", email)
  .get("/api/push/key", async (c) => answer(c, { key: await pushKeysOf(c.env).offered() }))
  .notFound((c) =>
    asksForPage(c)
      ? pageWithPreview(c)
      : answer(c, refuse("no_such_route", say("refusals.noSuchRoute"))),
  )
  .onError(answerError);

export default Object.assign(app, {
  scheduled: (_: ScheduledController, env: Env): Promise<void> =>
    sweep(env).catch((error) => report("the sweep", error)),
});
