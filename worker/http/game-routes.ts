import { Hono } from "hono";
import type { GenericSchema } from "valibot";
import type { Created, Notices } from "../../shared/api/answers.ts";
import { isGameId, type Link, linkTo } from "../../shared/api/link.ts";
import {
  HandOver,
  NeverMind,
  NewGame,
  NewPin,
  NextGame,
  Nothing,
  Seen,
  TABLE_REQUESTS,
  WayBack,
} from "../../shared/api/requests.ts";
import { MINUTE } from "../../shared/base/time.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import type { Setting } from "../notices/channel.ts";
import { CHANNELS } from "../notices/channels.ts";
import { gameMailOf } from "../notices/email/game-mail.ts";
import { type NoticeSettings, SETTINGS, type SettingName } from "../notices/settings.ts";
import { type GameTable, gameObject, type Reply } from "../objects/game-table.ts";
import { rematchesOf } from "../objects/rematches.ts";
import { refuseSocket } from "../objects/sockets.ts";
import { wayBackOf } from "../objects/way-back.ts";
import { clientOf } from "../platform/client.ts";
import type { Env } from "../platform/env.ts";
import { type Remote, remotePart } from "../platform/stubs.ts";
import { type Caller, NO_SUCH_GAME } from "../table/access.ts";
import { newGameId } from "../table/lobby.ts";
import type { TableRequest } from "../table/requests.ts";
import { answer, type Call, callerOf, HEADERS, originOf, readJson } from "./calls.ts";
import { countGuess, markReal } from "./guesses.ts";

type Asked<Body> = { c: Call; id: string; game: Remote<GameTable>; caller: Caller; body: Body };
type Handler = (c: Call) => Promise<Response>;

function refusalOfId(c: Call, id: string): Refusal | null {
  return isGameId(id) ? countGuess(c, id) : NO_SUCH_GAME;
}

/** A route that puts a checked body to a game. */
function asking<Body, Result extends object>(
  schema: GenericSchema<unknown, Body>,
  ask: (asked: Asked<Body>) => Promise<Result | Refusal>,
  respond: (c: Call, result: Result) => Response = answer,
): Handler {
  return async (c) => {
    const body = await readJson(c, schema);
    if (isRefusal(body)) return answer(c, body);
    const id = c.req.param("id") ?? "";
    const refusal = refusalOfId(c, id);
    const result =
      refusal ?? (await ask({ c, id, game: gameObject(c.env, id), caller: callerOf(c), body }));
    if (isRefusal(result)) return answer(c, result);
    markReal(c, id);
    return respond(c, result);
  };
}

function reply(c: Call, result: Exclude<Reply, Refusal>, status = 200): Response {
  if ("link" in result) return answer(c, { link: linkTo(originOf(c), result.link) }, status);
  return new Response(result.viewJson, { status, headers: HEADERS });
}

async function tooManyGames(c: Call): Promise<Refusal | null> {
  if (c.env.RATE_LIMITS === "off") return null;
  const allowance = await c.env.NEW_GAMES?.limit({ key: clientOf(c.req.raw) });
  return allowance?.success === false ? slowDown(say("refusals.tooManyGames"), MINUTE) : null;
}

async function create(c: Call): Promise<Created | Refusal> {
  const request = await readJson(c, NewGame);
  if (isRefusal(request)) return request;
  const id = newGameId(request.game);
  const made = (await tooManyGames(c)) ?? (await gameObject(c.env, id).create(id, request));
  if (isRefusal(made)) return made;
  markReal(c, id);
  const link = (secret: string): string => linkTo(originOf(c), { id, secret });
  const people = made.seats.filter(({ role }) => role !== "bot");
  return {
    id,
    seats: people.map(({ name, secret }) => ({ name, link: link(secret) })),
    groupLink: link(made.groupSecret),
  };
}

function reading(isReplay: boolean): Handler {
  return asking(Nothing, async ({ c, game, caller }) => {
    const after = c.req.query("after") ?? "0";
    if (!/^\d{1,15}$/.test(after)) return refuse("malformed", say("refusals.badAfter"));
    return game.log(caller, { after: Number(after), isReplay });
  });
}

function setting(name: SettingName, { schema, isUnconfirmed }: Setting): Handler {
  const change = async ({ c, id, caller, body }: Asked<unknown>): Promise<Notices | Refusal> => {
    // Each address that is named opens an object.
    const { address } = body as { address?: string };
    const settings = remotePart<NoticeSettings>(c.env.TABLES.getByName(id), "settings");
    return (address && countGuess(c, address)) || settings.change(caller, name, body, originOf(c));
  };
  return asking<unknown, Notices>(schema, change, (c, notices) =>
    answer(c, notices, isUnconfirmed?.(notices) ? 202 : 200),
  );
}

function tableRequest(name: string, schema: GenericSchema): Handler {
  const status = name === "join" || name === "jury" ? 201 : 200;
  const request = ({ game, caller, body }: Asked<unknown>): Promise<Reply> =>
    game.request(caller, { name, body } as TableRequest);
  return asking<unknown, Exclude<Reply, Refusal>>(schema, request, (c, result) =>
    reply(c, result, status),
  );
}

function comeBack({ c, id, caller, body }: Asked<WayBack>): Promise<object | Refusal> {
  if (body.by === "mail") return gameMailOf(c.env, id).mailLink(caller, body);
  const wayBack = wayBackOf(c.env, id);
  return body.by === "asking" ? wayBack.ask(caller, body) : wayBack.tryPin(caller, body);
}

export const games = new Hono<{ Bindings: Env }>()
  .post("/", async (c) => answer(c, await create(c), 201))
  .get(
    "/:id",
    asking(Nothing, ({ game, caller }) => game.view(caller), reply),
  )
  .get("/:id/log", reading(false))
  .get("/:id/replay", reading(true))
  .get(
    "/:id/album",
    asking(Nothing, async ({ c, game, caller }) => {
      const from = c.req.query("from");
      if (from !== undefined && !/^\d{1,15}$/.test(from))
        return refuse("malformed", say("refusals.badFrom"));
      return game.album(caller, from === undefined ? null : Number(from));
    }),
  )
  .get(
    "/:id/export",
    asking(Nothing, ({ game, caller }) => game.export(caller)),
  )
  .post(
    "/:id/writing",
    asking(Nothing, ({ game, caller }) => game.writing(caller)),
  )
  .post(
    "/:id/hand-over",
    asking(HandOver, ({ game, caller, body }) => game.handOver(caller, body.seat), reply),
  )
  .post(
    "/:id/rematch",
    asking(
      NextGame,
      async ({ c, id, caller, body }) =>
        (await tooManyGames(c)) ?? rematchesOf(c.env, id).goOn(caller, body),
      reply,
    ),
  )
  .get(
    "/:id/rematch",
    asking(Nothing, ({ c, id, caller }) => rematchesOf(c.env, id).goOn(caller), reply),
  )
  .post(
    "/:id/seen",
    asking(Seen, ({ game, caller, body }) => game.seen(caller, body)),
  )
  .put("/:id/pin", tableRequest("pin", NewPin))
  .delete("/:id/pin", tableRequest("pin", Nothing))
  .post(
    "/:id/back",
    asking(WayBack, comeBack, (c, result) =>
      "secret" in result ? reply(c, { link: result as Link }) : answer(c, result, 202),
    ),
  )
  .delete(
    "/:id/back",
    asking(NeverMind, ({ c, id, caller, body }) => wayBackOf(c.env, id).withdraw(caller, body.key)),
  )
  .get("/:id/notices", setting({ action: "look" }, SETTINGS.look))
  .put("/:id/notices", setting({ action: "prefer" }, SETTINGS.prefer))
  .delete("/:id/notices", setting({ action: "erase" }, SETTINGS.erase))
  .post("/:id/notices/test", setting({ action: "test" }, SETTINGS.test))
  .get("/:id/live", (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") {
      return answer(c, refuse("malformed", say("refusals.needsUpgrade")));
    }
    const id = c.req.param("id");
    const refusal = refusalOfId(c, id);
    return refusal ? refuseSocket(c.req.raw, refusal) : gameObject(c.env, id).fetch(c.req.raw);
  });

for (const [name, schema] of Object.entries(TABLE_REQUESTS))
  games.post(`/:id/${name}`, tableRequest(name, schema));

for (const { name: channel, turnOn, turnOff } of CHANNELS) {
  games.put(`/:id/${channel}`, setting({ action: "turnOn", channel }, turnOn));
  games.delete(`/:id/${channel}`, setting({ action: "turnOff", channel }, turnOff));
}
