import { describe, expect, test } from "vitest";
import { random } from "../../worker/platform/secrets.ts";
import { ANN, create, NAMES, newGame, request, START } from "./client.ts";

test("the health route answers", async () => {
  expect((await request("/health")).status).toBe(200);
});

test("a new game has a different link for each seat and for the group", async () => {
  const { status, body } = await create();
  const links = [...body.seats.map(({ link }) => link), body.groupLink];
  expect([status, new Set(links).size]).toEqual([201, 4]);
  expect(body.seats.map(({ name }) => name)).toEqual(["Ann", "Bob", "Cleo"]);
  for (const link of links)
    expect(link).toMatch(new RegExp(`^https://pickle.test/g/${body.id}#[a-z0-9]{26}$`));
});

test("the first view", async () => {
  const game = await newGame();
  expect(await game.view(ANN)).toMatchObject({
    id: game.id,
    game: "pickle",
    options: { handSize: 5, rowsToWin: 4, story: false },
    now: START,
    status: "playing",
    you: ANN,
    seats: [{ name: "Ann" }, { name: "Bob" }, { name: "Cleo" }],
    waitingOn: [ANN],
    deadline: START + 48 * 3_600_000,
    clock: "turn",
    winners: [],
    legal: ["play", "exchange"],
  });
  expect(await game.view()).toMatchObject({ you: null, legal: [], table: { hand: [] } });
});

test.each([
  ["live", [null, 90, 10]],
  [undefined, [172_800, 86_400, 3600]],
  ["relaxed", [604_800, 259_200, 21_600]],
  [{ voteSeconds: 1 }, [172_800, 1, 3600]],
  [{ turnSeconds: null, graceSeconds: 2_592_000 }, [null, 86_400, 2_592_000]],
])("pace %j", async (pace, [turnSeconds, voteSeconds, graceSeconds]) => {
  const view = await (await newGame(2, { pace })).view();
  expect(view.pace).toEqual({ turnSeconds, voteSeconds, graceSeconds });
});

test.each([
  [{ game: "chess" }, /^game must be "pickle"/],
  [{ players: undefined }, "players is missing."],
  [{ players: "Ann, Bob" }, "players must be a list."],
  [{ players: ["Ann"] }, "players must hold 2 to 6 names"],
  [{ players: [...NAMES, "Gus"] }, "players must hold 2 to 6 names"],
  [{ players: ["Ann", 7] }, "players.1 must be text."],
  [{ colour: "red" }, "colour is not a known field."],
  [{ options: { turbo: true } }, "options.turbo is not a known field."],
  [{ options: { story: "yes" } }, "options.story must be true or false."],
  [{ options: { handSize: 6 } }, "options.handSize must be 4 or 5."],
  [{ options: { rowsToWin: 0 } }, "options.rowsToWin must be a whole number from 1 to 5."],
  [{ options: { rowsToWin: 2, fiveRounds: true } }, "options.rowsToWin can't be combined"],
  [{ pace: "fast" }, 'pace must be "live" or "daily" or "relaxed".'],
  [{ pace: { voteSeconds: 0 } }, "pace.voteSeconds must be"],
  [{ pace: { voteSeconds: null } }, "pace.voteSeconds must be"],
  [{ pace: { turnSeconds: 2_592_001 } }, "pace.turnSeconds must be"],
])("%j is refused by name", async (details, message) => {
  const { status, body } = await create(details);
  expect([status, body.error.code]).toEqual([400, "malformed"]);
  expect(body.error.message).toMatch(message);
});

describe("names, however long or odd", () => {
  test.each([
    ["👨‍👩‍👧‍👦".repeat(32)],
    ["さくら"],
    ["ليلى"],
    ["<b>x</b> & co"],
    ["@everyone"],
    ["  Zoe\u0308 ", "Zoë"],
  ])("%j is kept intact", async (name, kept = name) => {
    expect((await create({ players: ["Ann", name] })).body.seats[1].name).toBe(kept);
  });

  test.each([
    ["", "blank"],
    ["\u200b\u3164", "blank"],
    ["x".repeat(33), "32 characters"],
    [`Z${"\u0301".repeat(600)}`, "1 KiB"],
    ["Bo\nBcc: x@example.com", "line break"],
    ["Bo\u2028b", "line break"],
    ["Bo\u0000b", "control characters"],
    ["Bo\u202eb", "control characters"],
    ["Bo\ud800", "control characters"],
    ["Ann\u200b", "same name"],
    ["ANN", "same name"],
    ["A n n", "same name"],
  ])("%j is refused with the reason", async (name, why) => {
    const { status, body } = await create({ players: ["Ann", name] });
    expect(status).toBe(400);
    expect(body.error.message).toMatch(why);
  });
});

test("one address may make 60 games a minute, and others are unaffected", async () => {
  const headers = { "CF-Connecting-IP": "one address" };
  let made = 0;
  let answer = await create({}, headers);
  // The runtime counts by the real minute, which may turn over once during the test.
  while (answer.status === 201 && ++made <= 120) answer = await create({}, headers);
  expect(made).toBeGreaterThanOrEqual(60);
  expect([answer.status, answer.headers.get("Retry-After")]).toEqual([429, "60"]);
  expect((await create()).status).toBe(201);
});

test("random numbers have no modulo bias", () => {
  // A plain remainder would put half of these in the lowest third.
  const third = 2 ** 30;
  const low = Array.from({ length: 20_000 }, () => random(3 * third)).filter((n) => n < third);
  expect(low.length / 20_000).toBeCloseTo(1 / 3, 1);
});
