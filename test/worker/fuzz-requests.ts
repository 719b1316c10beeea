// A well-formed request for every route. The rules may still refuse it.
import { BALLOTS, REACTIONS } from "../../shared/api/answers.ts";
import { FACES } from "../../shared/base/faces.ts";
import { PACK_NAMES } from "../../shared/nouns/packs.ts";
import { randomMove } from "../support/players.ts";
import { pick } from "../support/random.ts";
import { NAMES } from "./client.ts";

const PACES = ["live", "daily", { turnSeconds: 1, voteSeconds: 1, graceSeconds: 2592000 }];
const SWITCHES = "story physical allowOn oneSentence fiveRounds everyoneJudges".split(" ");

// The public key of the example in RFC 8291.
const KEYS = {
  p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
  auth: "BTBZMqHH6r4Tts7J_aSIgg",
};

export function newGameBody(random) {
  const game = pick(["pickle", "mean", "party", "daily"], random);
  const switches = Object.fromEntries(SWITCHES.map((name) => [name, random(4) === 0]));
  const options = {
    pickle: {
      ...switches,
      jury: true,
      words: ["Teapot"],
      packs: [pick(PACK_NAMES, random)],
      ...(!switches.fiveRounds && { rowsToWin: 1 }),
    },
    mean: { stuck: pick(["playArea", "pile"], random) },
    party: { cards: 4, words: ["Teapot"], latecomers: random(4) > 0 },
    daily: { closesAt: "02:30", timeZone: pick(["Europe/Madrid", "+05:45"], random) },
  };
  return {
    game,
    players: NAMES.slice(0, game === "party" ? 3 : 2 + random(2)),
    options: options[game],
    openSeats: random(2),
    bots: game === "daily" ? 0 : random(2),
    pace: pick(PACES, random),
  };
}

/** `{ body, query }` by route, for a link that sees `view`. `tokens` have come by mail. */
export function validRequests(view, tokens, random) {
  const one = (...items) => pick(items, random);
  const seat = random(view.seats.length + 1);
  const address = `${one("ann", "bob", "cleo")}.${view.id}@example.com`;
  const timeZone = one("UTC", "Asia/Kathmandu", "Pacific/Kiritimati", "+05:30");
  const language = one("en", "es-MX", "de", "tlh");
  const newcomer = { name: `Guest ${random(9)}`, key: `${random(9)}`.repeat(20) };
  const move = view.legal.length > 0 ? randomMove(view, random) : { type: "wake" };
  const open = view.ballots.length > 0 && random(4) > 0 && one(...view.ballots);
  const { kind, target } = open || { kind: one(...BALLOTS), target: seat };
  const { players: _, ...nextGame } = newGameBody(random);
  const pin = one("4071", "9035", "1234");
  const asking = { by: "asking", key: `${random(9)}`.repeat(20) };
  const { request, choices } = view.requests.find(({ choices }) => choices) ?? { request: 1 };
  const endpoint = `https://fcm.googleapis.com/fcm/send/${random(6)}`;
  const webhooks = ["discord.com/api/webhooks/1/a", "hooks.slack.com/services/a/b"];
  const bare = (...routes) => Object.fromEntries(routes.map((route) => [route, {}]));
  const empty = "start sit link leave pause resume close open nudge writing notices/test".split(
    " ",
  );
  return {
    ...bare("GET /health", "GET /push/key", "GET /email"),
    ...bare(...["", "/export", "/notices", "/rematch"].map((path) => `GET /games/:id${path}`)),
    ...bare(...["notices", "email", "webhook", "pin"].map((name) => `DELETE /games/:id/${name}`)),
    ...bare(...empty.map((name) => `POST /games/:id/${name}`)),
    "POST /games": { body: newGameBody(random) },
    "GET /games/:id/live": { isSocket: true },
    "GET /games/:id/log": { query: `after=${random(view.logLength + 2)}` },
    "GET /games/:id/replay": { query: `after=${random(view.logLength + 2)}` },
    "GET /games/:id/album": { query: one("", `from=${random(view.logLength + 2)}`) },
    "POST /games/:id/moves": { body: { id: `${random(1000)}`, move, laugh: random(4) === 0 } },
    "POST /games/:id/join": { body: newcomer },
    "POST /games/:id/jury": { body: newcomer },
    "POST /games/:id/ballot": { body: { kind, target: target ?? undefined, agree: random(6) > 0 } },
    "POST /games/:id/rematch": { body: one({}, nextGame) },
    "POST /games/:id/face": { body: { face: one(...FACES) } },
    "POST /games/:id/seen": { body: { chat: random(view.logLength + 2), result: true } },
    "PUT /games/:id/pin": { body: { pin } },
    "POST /games/:id/back": { body: { seat, ...one({ pin }, { by: "mail" }, asking, asking) } },
    "DELETE /games/:id/back": { body: { key: asking.key } },
    "POST /games/:id/vouch": {
      body: { request, pictures: choices?.[random(3)], agree: !!choices },
    },
    "POST /games/:id/hand-over": { body: { seat: view.yours?.handOver[0] ?? seat } },
    "POST /games/:id/chat": { body: { text: "Hello @all <b>", id: `${random(20)}` } },
    "POST /games/:id/react": {
      body: { n: 1 + random(view.logLength + 1), emoji: one(...REACTIONS) },
    },
    "PUT /games/:id/notices": {
      body: {
        timeZone,
        language,
        everyCard: true,
        quietHours: one(null, { from: "22:00", to: one("08:00", "22:00") }),
      },
    },
    "PUT /games/:id/email": { body: { address, timeZone, language } },
    "PUT /games/:id/push": { body: { subscription: { endpoint, keys: KEYS }, timeZone, language } },
    "DELETE /games/:id/push": { body: { endpoint } },
    "PUT /games/:id/webhook": { body: { url: `https://${one(...webhooks)}` } },
    "POST /email/confirm": { body: { token: tokens.confirm } },
    "POST /email/links": { body: { address } },
    "GET /email/unsubscribe": { query: `token=${tokens.stop}` },
    "POST /email/unsubscribe": { query: `token=${tokens.stop}` },
  };
}

/** The same for the operator, who has just copied a game, an inbox and the push keys. */
export function operatorRequests({ copy, mailbox, inbox, pairs }, random) {
  const { id } = copy.record;
  const link = { token: `${random(9)}`.repeat(90), digest: `${random(9)}`, stoppedAt: random(2) };
  const newer = { ...copy, record: { ...copy.record, savedAt: copy.record.savedAt + 1 } };
  const bare = "site counts push-keys stop-links mailboxes games".split(" ");
  return {
    ...Object.fromEntries(bare.map((name) => [`GET /admin/${name}`, {}])),
    "POST /admin/check": {},
    "DELETE /admin/check/:id": { id },
    "POST /admin/mail": { body: { address: `operator.${id}@example.com` } },
    "PUT /admin/push-keys": { body: { pairs } },
    "PUT /admin/stop-links": { body: { links: [link] } },
    "GET /admin/mailboxes/:id": { id: mailbox },
    "PUT /admin/mailboxes": { body: { inbox } },
    "GET /admin/games/:id": { id, query: `after=${random(3)}&upTo=${random(9)}` },
    "PUT /admin/games/:id/log": { id, body: { log: copy.log, isFirst: random(2) === 0 } },
    "PUT /admin/games/:id": { id, body: newer },
  };
}
