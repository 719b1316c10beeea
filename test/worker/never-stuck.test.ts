// Mixes every table request with every phase of every game, and loses alarms on the way.
import { beforeAll, expect, test, vi } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { FACES } from "../../shared/base/faces.ts";
import { range } from "../../shared/base/lists.ts";
import { isOnlooker } from "../../shared/base/seats.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";
import { randomMove } from "../support/players.ts";
import { pick, seeded } from "../support/random.ts";
import { Game, GROUP, newGame, skip } from "./client.ts";
import { askFor, askForMail, PIN, setPin, tryPin } from "./locked-out.ts";
import { PHASES } from "./phases.ts";
import { seedSecrets } from "./seeded-secrets.ts";

const RUNS = Number(import.meta.env.VITE_TABLE_RUNS ?? 1);
const STEPS = 45;

const STARTS = {
  ...PHASES,
  "pickle-live-with-a-bot": () => newGame(2, { pace: "live", bots: 1, options: { jury: true } }),
  "pickle-with-a-jury": () => newGame(3, { options: { jury: true } }),
  "mean-live-with-bots": () => newGame(2, { game: "mean", pace: "live", bots: 2 }),
};

const happened = new Set();
const logged = [];
let entropy;

beforeAll(() => {
  vi.spyOn(console, "error").mockImplementation((message) => logged.push(message));
  seedSecrets((below) => entropy(below));
});

/** The seats that a person could be holding. The test knows every link, however it was made. */
async function people(game) {
  const { seats, groupSecret } = await game.record();
  Object.assign(game, { secrets: seats.map(({ secret }) => secret), groupSecret });
  return range(seats.length).filter((seat) => !["bot", "gone"].includes(seats[seat].role));
}

const post = (path) => (game, seat) => game.request(seat, path, {});
const arrive = (path) => (game, _, random) =>
  game.request(GROUP, path, { name: `Guest ${random(1000)}` });

/** Everyone agrees, or hardly any ballot would carry. */
const agree = (kind) => async (game, _, random) => {
  const { seats, ballots } = await game.view();
  const open = ballots.find((ballot) => ballot.kind === kind);
  const late = seats.findIndex(({ lateAt, role }) => lateAt !== null || role === "gone");
  const target = open?.target ?? (late < 0 || random(3) === 0 ? random(seats.length + 1) : late);
  for (const seat of await people(game)) {
    if (seat === target && kind !== "admit") continue;
    await game.request(seat, "/ballot", { kind, target, agree: random(8) > 0 });
  }
};

async function move(game, seat, random) {
  const [awaited = seat] = (await game.view()).waitingOn;
  const mover = (await people(game)).includes(awaited) && random(3) > 0 ? awaited : seat;
  const view = await game.view(mover);
  if (view.legal.length > 0) await game.send(mover, randomMove(view, random));
}

/** Someone asks for a seat, and its owner or all of its friends answer. */
async function comeBack(game, seat, random) {
  const { request, pictures } = await askFor(game, seat ?? 0);
  const friends = (await people(game)).filter((other) => other !== seat);
  for (const answering of random(3) === 0 ? [seat] : friends)
    await game.request(answering, "/vouch", { request, pictures, agree: random(8) > 0 });
}

async function usePin(game, seat, random) {
  await setPin(game, seat);
  await tryPin(game, seat ?? 0, pick([PIN, "9999"], random));
  await askForMail(game, seat ?? 0);
}

const DEEDS = [
  comeBack,
  comeBack,
  usePin,
  (game, seat, random) => game.request(seat, "/face", { face: pick(FACES, random) }),
  ...Array(5).fill(move),
  ...["/leave", "/pause", "/resume", "/resume", "/start", "/sit", "/link"].map(post),
  (game, seat, random) => post(pick(["/nudge", "/close", "/open"], random))(game, seat),
  ...["/join", "/join", "/jury", "/jury"].map(arrive),
  ...["relink", "remove", "offer", "offer", "bot", "bot", "admit", "admit"].map(agree),
  (game, seat, random) => random(3) === 0 && agree("end")(game, seat, random),
  ...Array(4).fill((game, _, random) => game.pass(pick([5 * SECOND, HOUR, 2 * DAY], random))),
  // One player keeps the game awake while another misses turn after turn.
  async (game, seat) => {
    for (const _ of range(8)) {
      await game.request(seat, "/chat", { text: "Anyone?" });
      await game.pass(2 * DAY);
    }
  },
  (game) => game.loseAlarm(),
  async (game) => {
    await game.loseAlarm();
    await game.evict();
  },
  (_, __, random) => skip(pick([MINUTE, 49 * HOUR], random)),
];

async function expectNotStuck(game, view, here) {
  const { status, seats, waitingOn, deadline, ballots } = view;
  if (status === "over") return;
  const alarm = (await game.alarm()) ?? Infinity;
  const times = [
    deadline,
    ...view.requests.map(({ effectiveAt }) => effectiveAt),
    ...ballots.flatMap(({ effectiveAt, closesAt }) => [effectiveAt, closesAt]),
  ];
  expect(alarm, "the alarm is still to come").toBeGreaterThanOrEqual(Date.now() - 2 * SECOND);
  for (const time of times.filter(Boolean))
    expect(alarm, "it is in time").toBeLessThanOrEqual(time);
  if (status === "lobby") return expect(view.openSeats).toBeGreaterThan(0);

  const players = here.filter((seat) => !isOnlooker(seats[seat].role));
  expect(players, "someone is left to play, or to end it").not.toEqual([]);
  if (view.paused) return;
  if (view.asleep) return expect((await game.view(players[0])).legal).toContain("wake");
  if (view.isEndless) expect(deadline, "a day always has its end").not.toBeNull();
  if (deadline === null) expect(waitingOn, "with no clock, someone is awaited").not.toEqual([]);
  for (const seat of waitingOn) {
    if (seats[seat].role === "bot") expect(alarm).toBeLessThanOrEqual(Date.now() + 2 * SECOND);
    else expect((await game.view(seat)).legal, "whoever is awaited can act").not.toEqual([]);
  }
}

async function noteEvents(game) {
  for (const { type, kind, result, by } of await game.log())
    happened.add(result === "carried" ? kind : type === "cameBack" ? by : type);
}

const CASES = range(RUNS).flatMap((run) => Object.keys(STARTS).map((start) => [start, run]));

test.each(CASES)("from %s, someone can always act or a clock runs (%i)", async (start, run) => {
  const seed = CASES.findIndex((one) => one[0] === start && one[1] === run);
  entropy = seeded(seed);
  const random = seeded(seed);
  let game = await STARTS[start]();
  let [view, here] = [await game.view(), await people(game)];
  for (const _ of range(STEPS)) {
    const seat = pick(here, random) ?? GROUP;
    const choice = {
      game: pick([undefined, "pickle", "mean", "party", "daily"], random),
      openSeats: pick([0, 0, 1], random),
    };
    const answer = view.status === "over" && (await game.request(seat, "/rematch", choice));
    const link = answer.body?.link;
    if (link) {
      await noteEvents(game);
      game = new Game(readLink(link).id);
      await people(game);
    } else {
      await pick(DEEDS, random)(game, seat, random);
    }
    [view, here] = [await game.view(), await people(game)];
    await expectNotStuck(game, view, here);
    expect(logged.splice(0)).toEqual([]);
  }
  await noteEvents(game);
});

test("the runs above reached every kind of change", () => {
  const kinds =
    "leave away back offer bot relink remove admit pause sleep tookOver rematch pin browser friends";
  expect(kinds.split(" ").filter((kind) => !happened.has(kind))).toEqual([]);
});
