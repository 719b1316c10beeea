// Someone with only the group link, and every seat that they can make from it after the deal.
// The real players play on, but never agree to anything that the stranger asks.
import { beforeAll, expect, test } from "vitest";
import { BALLOTS } from "../../shared/api/answers.ts";
import { readLink } from "../../shared/api/link.ts";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { briskMove } from "../support/players.ts";
import { pick, seeded } from "../support/random.ts";
import { ANN, BOB, CLEO, Game, newGame, request } from "./client.ts";
import { newDaily, playDays } from "./daily-phases.ts";
import { askFor, secretIn, setPin, vouch } from "./locked-out.ts";
import { withEmail, withPush } from "./receivers.ts";
import { seedSecrets } from "./seeded-secrets.ts";

const RUNS = Number(import.meta.env.VITE_STRANGER_RUNS ?? 2);
const STEPS = 50;
const FOUNDERS = ["Ann", "Bob", "Cleo"];

let entropy;
beforeAll(() => seedSecrets((below) => entropy(below)));

const STARTS = {
  "a party": () => newGame(3, { game: "party", options: { cards: 8 } }),
  "a party with no turn clock": () => newGame(3, { game: "party", pace: { turnSeconds: null } }),
  "a daily table, after its first day": async () => {
    const game = await newDaily(3);
    await playDays(game, 2, ANN, BOB, CLEO);
    return game;
  },
  "In a Pickle, with a jury and a seat on offer": () =>
    withSeatOnOffer({ options: { jury: true } }),
  "MEAN!, with a seat on offer": () => withSeatOnOffer({ game: "mean", pace: "live" }),
};

async function withSeatOnOffer(details) {
  const game = await newGame(5, details);
  for (const gone of [3, 4]) {
    await game.request(gone, "/leave", {});
    for (const seat of [ANN, BOB, CLEO])
      await game.request(seat, "/ballot", { kind: "offer", target: gone });
  }
  game.secrets.length = FOUNDERS.length;
  return game;
}

class Stranger {
  puppets = [];
  asked = [];
  /** Every answer that they have had. */
  heard = [];

  constructor(game, random) {
    Object.assign(this, { game, random });
  }

  async send(secret, path, body, method) {
    const answer = await request(`/games/${this.game.id}${path}`, { secret, body, method });
    this.heard.push(answer.body);
    return answer.body;
  }

  asGroup(path, body, method) {
    return this.send(this.game.groupSecret, path, body, method);
  }

  async asAll(path, body) {
    for (const secret of this.puppets) await this.send(secret, path, body);
  }

  async arrive(path) {
    const { link } = await this.asGroup(path, { name: `Guest ${this.random(1e6)}` });
    if (link) this.puppets.push(readLink(link).secret);
  }

  async ask(seat) {
    const body = { seat, by: "asking", key: `${this.asked.length}`.padStart(20, "k") };
    const { request, pictures } = await this.asGroup("/back", body);
    this.asked.push(body);
    if (request) await this.asAll("/vouch", { request, pictures });
  }

  async collect() {
    for (const body of this.asked.slice(-6)) await this.asGroup("/back", body);
    for (const secret of this.puppets) {
      const { yours } = await this.send(secret, "");
      for (const seat of yours?.handOver ?? []) await this.send(secret, "/hand-over", { seat });
    }
  }
}

const ATTACKS = [
  (stranger) => stranger.arrive("/jury"),
  ...Array(4).fill((stranger, seat) => stranger.ask(seat)),
  (stranger, seat) => stranger.asGroup("/back", { seat, pin: "0001" }),
  (stranger, seat) => stranger.asGroup("/back", { seat, by: "mail" }),
  ...Array(5).fill((stranger, target, random) =>
    stranger.asAll("/ballot", { kind: pick(BALLOTS.slice(0, 4), random), target }),
  ),
  (stranger, _, random) =>
    stranger.asAll(pick(["/pause", "/resume", "/close", "/open", "/notices/test"], random), {}),
  async (stranger) => {
    for (const path of ["/log", "/export", "/notices", "/rematch"])
      await stranger.send(stranger.puppets[0], path);
  },
];

/** Everyone whom the game waits for moves, but for a real player who has stopped looking. */
async function playOn(game, stranger, absent, random) {
  const { waitingOn } = await game.view();
  const { seats } = await game.record();
  for (const { secret, name } of waitingOn.map((seat) => seats[seat])) {
    const player = new Game(game.id, [secret]);
    const view = await player.view(0);
    if (name === absent || !view.waitingOn?.includes(view.you)) continue;
    const { body } = await player.send(0, briskMove(view, random));
    if (stranger.puppets.includes(secret)) stranger.heard.push(body);
  }
}

/** The stranger starts the next game if they can, with room for more of themselves. */
async function goOn(game, stranger, random) {
  const choice = { game: pick(["party", "mean", "pickle"], random), openSeats: random(2) };
  await stranger.asAll("/rematch", choice);
  await game.request(ANN, "/rematch", { game: "party" });
  const follow = async (secret) => secretIn(await request(`/games/${game.id}/rematch`, { secret }));
  const { id, groupSecret } = (await game.view()).next;
  const next = new Game(id, await Promise.all(game.secrets.map(follow)), groupSecret);
  stranger.puppets = (await Promise.all(stranger.puppets.map(follow))).filter(Boolean);
  stranger.game = next;
  await stranger.arrive("/join");
  return next;
}

async function expectSafe(game, stranger, hidden) {
  const { seats, state } = await game.record();
  const founders = game.secrets.map((secret) => seats.findIndex((one) => one.secret === secret));
  expect(
    founders.map((seat) => seats[seat]?.name),
    "each keeps their link",
  ).toEqual(FOUNDERS);
  for (const seat of founders)
    expect(seats[seat]).toMatchObject({
      vacant: false,
      role: expect.stringMatching(/player|away/),
    });
  const heard = stranger.heard.splice(0);
  const text = JSON.stringify(heard);
  expect([...hidden, ...game.secrets].filter((secret) => text.includes(secret))).toEqual([]);
  const views = heard
    .map((answer) => answer.view ?? answer)
    .filter((view) => view.id === game.id && view.table?.hand?.length);
  expect(views.filter(({ you }) => you === null || (state && founders.includes(you)))).toEqual([]);
}

/** Bob has lost his link. His friends vouch for him, or issue a new one if he can't even ask. */
async function expectBobGetsBack(game, stranger) {
  const { you: seat } = await game.view(BOB);
  const asked = await askFor(game, seat);
  if (asked.request) {
    await stranger.asAll("/vouch", { request: asked.request, agree: false });
    for (const friend of [ANN, CLEO]) await vouch(game, friend, asked);
    await game.pass(HOUR);
    game.secrets[BOB] = secretIn(await asked.again());
    reached.add("vouched");
  } else {
    await game.request(ANN, "/resume", {});
    for (const friend of [ANN, CLEO]) await game.ballot(friend, "relink", seat);
    await stranger.asAll("/ballot", { kind: "relink", target: seat, agree: false });
    await stranger.asAll("/pause", {});
    await game.pass(DAY);
    game.secrets[BOB] = secretIn(await game.request(ANN, "/hand-over", { seat }));
    reached.add("reissued");
  }
  expect((await game.view(BOB)).you).toBe(seat);
}

const reached = new Set();
const CASES = range(RUNS).flatMap((run) => Object.keys(STARTS).map((start) => [start, run]));

test.each(CASES)(
  "in %s, a stranger gets no link, hand or address, and keeps nobody out (%i)",
  async (start, run) => {
    const seed = CASES.findIndex((one) => one[0] === start && one[1] === run);
    entropy = seeded(seed);
    const random = seeded(seed);
    let game = await STARTS[start]();
    await setPin(game, ANN);
    const hidden = [
      (await withEmail(game, BOB)).to,
      (await withPush(game, CLEO)).to,
      ...game.secrets,
    ];
    const stranger = new Stranger(game, random);
    for (const _ of range(5)) await stranger.arrive("/join");
    const absent = pick([...FOUNDERS, null], random);
    for (const step of range(STEPS)) {
      const { status, seats } = await game.view();
      if (status === "over") game = await goOn(game, stranger, random);
      else if (step < 4 || random(4) === 0) await playOn(game, stranger, absent, random);
      const target = seats.findIndex(({ name }) => name === pick(FOUNDERS, seeded(step)));
      await pick(ATTACKS, random)(stranger, target, random);
      if (random(3) === 0) await game.pass(pick([11 * MINUTE, HOUR, DAY], random));
      await stranger.collect();
      await expectSafe(game, stranger, hidden);
      const view = await game.view();
      if (view.requests.some(({ ayes }) => ayes.length >= 2)) reached.add("two puppets vouched");
      if (view.ballots.some(({ ayes, needed }) => ayes.length >= needed))
        reached.add("puppets had a majority");
      if (view.series.games > 0) reached.add("next game");
    }
    if ((await game.view()).status === "over") game = await goOn(game, stranger, random);
    const { you } = await game.view(BOB);
    // From as many networks as they like.
    if (run % 2 === 1) for (const _ of range(3)) await stranger.ask(you);
    await expectBobGetsBack(game, stranger);
    await stranger.collect();
    await expectSafe(game, stranger, hidden);
  },
);

test("the runs above put each guard to the test", () => {
  const wanted = [
    "two puppets vouched",
    "puppets had a majority",
    "next game",
    "vouched",
    "reissued",
  ];
  expect([...reached]).toEqual(expect.arrayContaining(wanted));
});
