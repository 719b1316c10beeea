import { env, exports } from "cloudflare:workers";
import PostalMime from "postal-mime";
import { beforeAll, expect, test, vi } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, SECOND } from "../../shared/base/time.ts";
import { REFUSALS } from "../../shared/text/refusal.ts";
import app from "../../worker/index.ts";
import { pick, seeded } from "../support/random.ts";
import { ANN, GROUP, newGame, request, skip } from "./client.ts";
import { newGameBody, operatorRequests, validRequests } from "./fuzz-requests.ts";
import { junkBody, junkBytes, junkWord, nearMiss } from "./junk.ts";
import { listed, operate } from "./operator.ts";
import { seedSecrets } from "./seeded-secrets.ts";

const GAMES = Number(import.meta.env.VITE_FUZZ_GAMES ?? 12);
const STEPS = 120;
const QUERY_KEYS = ["after", "from", "upTo", "token", "lang"];

const EVERY_ROUTE = app.routes
  .filter(({ method }) => method !== "ALL")
  .map(({ method, path }) => `${method} ${path.replace("/api", "")}`);
const OPERATOR_ROUTES = EVERY_ROUTE.filter((route) => route.includes("/admin/"));
const ROUTES = EVERY_ROUTE.filter((route) => !OPERATOR_ROUTES.includes(route));
// Most requests are ones that change the table, since faults hide in their combinations.
const OFTEN = { moves: 25, ballot: 16, join: 3, jury: 6, start: 1, resume: 3, back: 5, vouch: 5 };
const MIX = [
  ...ROUTES,
  ...Object.entries(OFTEN).flatMap(([name, times]) => Array(times).fill(`POST /games/:id/${name}`)),
  ...Array(3).fill(["PUT /games/:id/email", "POST /email/confirm"]).flat(),
];

const tokens = { confirm: "", stop: "" };
const logged = [];

beforeAll(() => {
  vi.spyOn(console, "error").mockImplementation((message) => logged.push(message));
  seedSecrets(seeded(0));
  // Nothing leaves the test: push and chat services, and the mail folder, are all played here.
  const luck = seeded(0);
  vi.spyOn(globalThis, "fetch").mockImplementation(
    async () =>
      new Response(junkBytes(luck), { status: pick([200, 200, 302, 410, 429, 500], luck) }),
  );
  vi.spyOn(env.MAIL_DROP, "fetch").mockImplementation(async (_, { body }) => {
    const { text } = await PostalMime.parse(body);
    tokens.confirm = /confirm#(\w+)/.exec(text)?.[1] ?? tokens.confirm;
    tokens.stop = /token=(\w+)/.exec(text)?.[1] ?? tokens.stop;
    return new Response();
  });
});

/** Spoils one part of a request. */
function spoil(call, random) {
  const part = pick(["body", "body", "body", "junk", "query", "id", "secret", "method"], random);
  if (part === "body") call.text = nearMiss(call.body ?? {}, random);
  else if (part === "junk") call.text = junkBody(random);
  else if (part === "method") call.method = pick(["GET", "POST", "PUT", "DELETE", "PATCH"], random);
  else if (part === "query")
    call.query = QUERY_KEYS.map((key) => `${key}=${junkWord(random)}`).join("&");
  else call[part] = junkWord(random);
}

/** Sends a request, which must get an answer or a refusal from the closed list. */
async function send(call, random) {
  const { method, path, id, secret, query = "", text = JSON.stringify(call.body) } = call;
  const headers = { Authorization: `Bearer ${secret}`, "CF-Connecting-IP": crypto.randomUUID() };
  if (call.isSocket && method === "GET") {
    Object.assign(headers, {
      Upgrade: "websocket",
      "Sec-WebSocket-Protocol": `pickle-post, ${secret}`,
    });
  }
  const url = `https://pickle.test/api${path.replace(":id", id)}?${query}`;
  const init = { method, headers, body: method === "GET" ? null : text, redirect: "manual" };
  const response = await exports.default.fetch(url, init);
  const what = `${method} ${path} ${`${text}`.slice(0, 300)}`;
  expect(logged.splice(0), what).toEqual([]);
  expect(response.status, what).toBeLessThan(500);
  if (response.webSocket) {
    response.webSocket.accept();
    for (const message of [junkBody(random), junkBytes(random), "ping"])
      response.webSocket.send(message);
    response.webSocket.close(pick([1000, 4000], random));
  }
  if (response.webSocket || response.status === 302) return {};
  const answer = await response.json();
  if (!response.ok) expect(REFUSALS[answer.error.code], what).toBe(response.status);
  return answer;
}

async function ringAlarms(game, most) {
  for (const _ of range(most)) {
    const alarm = await game.alarm();
    if (alarm === null || alarm > Date.now() + 8 * DAY) return;
    vi.setSystemTime(Math.max(alarm, Date.now()));
    await game.runAlarm();
    expect(logged.splice(0), "an alarm").toEqual([]);
  }
}

async function fuzzGame(seed, reached) {
  const random = seeded(seed);
  const { players, ...details } = newGameBody(random);
  const game = await newGame(players.length, details);
  for (const _ of range(STEPS)) {
    const route = pick(MIX, random);
    const isArrival = /join|jury|back/.test(route) && random(5) > 0;
    const seat = isArrival || random(20) === 0 ? GROUP : random(game.secrets.length);
    const own = await game.request(seat, "");
    expect(own.status, JSON.stringify(logged)).toBeLessThan(500);
    const view = own.body.error ? await game.view() : own.body;
    const [method, path] = route.split(" ");
    const valid = validRequests(view, tokens, random)[route];
    valid.query ??= `lang=${pick(["", "es", "fr", "de", "pt-BR"], random)}`;
    const call = { method, path, id: game.id, secret: game.secret(seat), ...valid };
    if (random(2) === 0) {
      const spoilt = { ...call };
      spoil(spoilt, random);
      await send(spoilt, random);
    }
    const { link } = await send(call, random);
    if (link && readLink(link).id === game.id) game.secrets.push(readLink(link).secret);
    if (own.status === 410) game.secrets.splice(seat, game.secrets.length > 1 ? 1 : 0);

    reached.add(view.paused ? "paused" : view.status);
    for (const { role } of view.seats) reached.add(role);
    if (view.ballots.length > 0) reached.add("ballot");
    if (view.requests.some(({ ayes, noes }) => [...ayes, ...noes].length > 0))
      reached.add("answered");
    skip(pick([SECOND, SECOND, SECOND, SECOND, HOUR], random));
    if (random(6) === 0) await ringAlarms(game, 1 + random(4));
  }
  // The game's last days: its warning, and then its deletion.
  for (const days of [175, 181]) {
    skip(days * DAY);
    await ringAlarms(game, 3);
  }
}

/** What a backup would take from a game in which someone has mail on. */
async function copiesOf(game) {
  await game.request(ANN, "/email", { address: `${game.id}@example.com` }, "PUT");
  await game.pass(0);
  await request("/email/confirm", { body: { token: tokens.confirm } });
  await request("/push/key");
  const mailbox = env.MAILBOXES.idFromName(`${game.id}@example.com`).toString();
  return {
    mailbox,
    copy: await operate(`GET /games/${game.id}`),
    ...(await operate(`GET /mailboxes/${mailbox}`)),
    ...(await operate("GET /push-keys")),
  };
}

test("the fuzzer has a request for every route", async () => {
  const game = await newGame();
  const requests = {
    ...validRequests(await game.view(), tokens, seeded(0)),
    ...operatorRequests(await copiesOf(game), seeded(0)),
  };
  expect(Object.keys(requests).sort()).toEqual([...EVERY_ROUTE].sort());
});

test("no run of requests, valid or nearly so, gets a 5xx or logs an error", {
  timeout: GAMES * 30_000,
}, async () => {
  const reached = new Set();
  for (const seed of range(GAMES)) await fuzzGame(seed, reached);
  expect([...reached]).toEqual(
    expect.arrayContaining([
      "lobby",
      "playing",
      "paused",
      "over",
      "bot",
      "juror",
      "gone",
      "ballot",
      "answered",
    ]),
  );
  expect(fetch).toHaveBeenCalled();
  expect(tokens.stop).not.toBe("");
  expect({}.polluted).toBeUndefined();
});

test("no near miss of a new game or a move gets a 5xx or logs an error", {
  timeout: GAMES * 30_000,
}, async () => {
  const random = seeded(1);
  for (const _ of range(GAMES)) {
    const { players, ...details } = newGameBody(random);
    const game = await newGame(players.length, { ...details, openSeats: 0 });
    for (const _ of range(20)) {
      const seat = (await game.view()).waitingOn.find((seat) => seat < players.length) ?? 0;
      const requests = validRequests(await game.view(seat), tokens, random);
      for (const path of ["/games", "/games/:id/moves"]) {
        const text = nearMiss(requests[`POST ${path}`].body, random);
        await send({ method: "POST", path, id: game.id, secret: game.secret(seat), text }, random);
      }
    }
  }
});

test("no request of an operator's, valid or nearly so, gets a 5xx or logs an error", {
  timeout: GAMES * 30_000,
}, async () => {
  const random = seeded(2);
  for (const _ of range(Math.ceil(GAMES / 3))) {
    const { players, ...details } = newGameBody(random);
    const game = await newGame(players.length, details);
    const copies = await copiesOf(game);
    for (const route of range(3).flatMap(() => OPERATOR_ROUTES)) {
      const [method, path] = route.split(" ");
      const call = {
        method,
        path,
        secret: env.ADMIN_TOKEN,
        ...operatorRequests(copies, random)[route],
      };
      const spoilt = { ...call };
      spoil(spoilt, random);
      await send(spoilt, random);
      expect((await send(call, random)).error?.code ?? "no_such_game", route).toBe("no_such_game");
    }
    expect(await listed("games")).toContain(game.id);
  }
});

const DEEP = "[".repeat(100_000) + "]".repeat(100_000);
const withField = (field) => `{"game":"mean","players":["Ann","Bob"],${field}}`;

test.each([
  ["a list for options", withField('"options":[]'), "options must be an object."],
  ["a list for a pace", withField('"pace":[]'), "pace must be an object."],
  ["a list for a body", "[]", "The body must be an object."],
  [
    "a prototype key",
    withField('"options":{"__proto__":{}}'),
    "options.__proto__ is not a known field.",
  ],
  ["deep nesting", withField(`"options":{"decks":${DEEP}}`), "The body is nested too deeply."],
])("%s is refused by name", async (_, body, message) => {
  expect((await request("/games", { body })).body.error).toEqual({ code: "malformed", message });
});
