import { type Context, Hono } from "hono";
import { ID_LENGTH, isGameId, linkTo } from "../../shared/link.ts";
import { type Created, MoveRequest, NewGame } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../shared/refusal.ts";
import type { Env } from "../env.ts";
import { answer, readJson, secretOf } from "../http.ts";
import { randomText } from "../secrets.ts";
import type { GameTable } from "../table/game-table.ts";
import { NO_SUCH_GAME } from "../table/links.ts";
import { refuseSocket } from "../table/sockets.ts";

type Call = Context<{ Bindings: Env }>;
type Table = DurableObjectStub<GameTable>;

function tableOf(c: Call): Table | null {
  const id = c.req.param("id") ?? "";
  return isGameId(id) ? c.env.TABLES.getByName(id) : null;
}

async function atTable(
  c: Call,
  ask: (table: Table, secret: string) => Promise<object>,
): Promise<Response> {
  const table = tableOf(c);
  return answer(table ? await ask(table, secretOf(c)) : NO_SUCH_GAME);
}

async function create(c: Call): Promise<Created | Refusal> {
  const request = await readJson(c, NewGame);
  if (isRefusal(request)) return request;
  if (c.env.RATE_LIMITS !== "off") {
    const key = c.req.header("CF-Connecting-IP") ?? "";
    const allowance = await c.env.NEW_GAMES?.limit({ key });
    if (allowance?.success === false) return slowDown("That is too many new games at once.", 60);
  }
  const id = randomText(ID_LENGTH);
  const made = await c.env.TABLES.getByName(id).create(id, request);
  if (isRefusal(made)) return made;
  const link = (secret: string): string => linkTo(new URL(c.req.url).origin, { id, secret });
  return {
    id,
    seats: made.seats.map(({ name, secret }) => ({ name, link: link(secret) })),
    groupLink: link(made.groupSecret),
  };
}

export const games = new Hono<{ Bindings: Env }>()
  .post("/", async (c) => answer(await create(c), 201))
  .get("/:id", (c) => atTable(c, (table, secret) => table.view(secret)))
  .post("/:id/moves", async (c) => {
    const request = await readJson(c, MoveRequest);
    if (isRefusal(request)) return answer(request);
    return atTable(c, (table, secret) => table.move(secret, request));
  })
  .get("/:id/log", (c) => {
    const after = c.req.query("after") ?? "0";
    if (!/^\d{1,15}$/.test(after)) {
      return answer(refuse("malformed", "after must be a whole number from 0 up."));
    }
    return atTable(c, (table, secret) => table.log(secret, Number(after)));
  })
  .get("/:id/live", (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
      return answer(refuse("malformed", "This route needs the header Upgrade: websocket."));
    }
    return tableOf(c)?.fetch(c.req.raw) ?? refuseSocket(c.req.raw, NO_SUCH_GAME);
  });
