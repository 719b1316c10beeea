// "Play something else". company.test.ts has the rematch of the same game.
import { describe, expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { range } from "../../shared/base/lists.ts";
import { MINUTE, PACES } from "../../shared/base/time.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, CLEO, DEV, Game, GROUP, newGame } from "./client.ts";
import { refusalIn, secretIn, setPin, tryPin } from "./locked-out.ts";
import { toStep } from "./party-phases.ts";
import { withEmail, withPush } from "./receivers.ts";

async function end(game) {
  for (const seat of game.secrets.keys())
    if ((await game.view()).status !== "over") await game.request(seat, "/ballot", { kind: "end" });
  return game;
}

const ended = async (players, details) => end(await newGame(players, details));

/** The next game, with each person's secret under the number that they have in `game`. */
async function playNext(game, seat, body) {
  const { body: answer } = await game.request(seat, "/rematch", body);
  expect(answer.error).toBeUndefined();
  const links = await Promise.all(game.secrets.map((_, other) => game.request(other, "/rematch")));
  const { id, groupSecret } = (await game.view()).next;
  return new Game(id, links.map(secretIn), groupSecret);
}

const rolesIn = async (game) =>
  Object.fromEntries((await game.view()).seats.map(({ name, role }) => [name, role]));

test("a table goes from a party to MEAN! to In a Pickle with all that is its own", async () => {
  const party = await newGame(4, { game: "party", options: { cards: 4 } });
  await setPin(party, BOB);
  await party.request(BOB, "/face", { face: "🐙" });
  await party.request(BOB, "/notices", { language: "fr", isLanguageChosen: true }, "PUT");
  const inbox = await withEmail(party, BOB);
  const { winners, seats } = await party.finish();
  const mean = await playNext(party, CLEO, {
    game: "mean",
    options: { handSize: 3 },
    pace: "relaxed",
  });
  expect(await mean.view(BOB)).toMatchObject({
    id: expect.stringMatching(/^m/),
    game: "mean",
    pace: PACES.relaxed,
    table: { hand: { length: 3 } },
    yours: { knowsGame: false },
  });
  await inbox.take();
  const pickle = await playNext(await end(mean), DEV, { game: "pickle" });
  const view = await pickle.view(BOB);
  expect(view).toMatchObject({ game: "pickle", pace: PACES.relaxed, yours: { language: "fr" } });
  for (const [first, { name, face }] of seats.entries()) {
    const seat = view.seats.findIndex((one) => one.name === name);
    expect([view.seats[seat], view.series.wins[seat]]).toMatchObject([
      { face, colour: first },
      Number(winners.includes(first)),
    ]);
  }
  expect(secretIn(await tryPin(pickle, view.you))).toBe(pickle.secret(BOB));
  await pickle.pass(MINUTE);
  const mails = (await inbox.take()).map(({ text }) => text).join();
  expect(mails).toMatch(new RegExp(`${pickle.secret(BOB)}[^]*Dev a lancé cette partie`));
  const again = await playNext(await end(pickle), ANN, { game: "mean" });
  expect((await again.view(BOB)).yours.knowsGame).toBe(true);
});

test("the first choice stands, among taps at the same moment", async () => {
  const game = await ended(3);
  const answers = await Promise.all(
    ["mean", "party", "pickle"].map((name, seat) => game.request(seat, "/rematch", { game: name })),
  );
  const { next } = await game.view();
  expect(answers.map(({ body }) => readLink(body.link).id)).toEqual(Array(3).fill(next.id));
  expect(next.game).toBe(["mean", "party", "pickle"][next.startedBy]);
});

test.each([
  [{ game: "mean", options: { story: true } }, /^400 options.story is not a known field/],
  [{ game: "pickle", options: { words: ["Jam"], onlyOurWords: true } }, /^4\d\d .*words/],
  [{ openSeats: 4 }, /^409 In a Pickle has room for only 3 more/],
  [{ game: "chess" }, /^400 game must be/],
])("a choice that can't be dealt leaves the choice open: %j", async (body, refusal) => {
  const game = await ended(3);
  expect(refusalIn(await game.request(ANN, "/rematch", body))).toMatch(refusal);
  expect(refusalIn(await game.request(ANN, "/rematch"))).toMatch("Nobody has started");
});

test("a long list of words can be chosen, and no view has it", async () => {
  const game = await ended(3, { game: "mean" });
  const words = range(2000).map((n) => `Thing ${n} ${"\u{1d538}".repeat(20)}`);
  const body = JSON.stringify({ game: "party", options: { words } });
  const escaped = body.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);
  expect(escaped.length).toBeGreaterThan(256 * 1024);
  const next = await playNext(game, ANN, escaped);
  expect((await next.record()).state.options.words).toHaveLength(2000);
  expect(JSON.stringify(await game.view(ANN))).not.toContain("Thing");
});

test("the others are told who started it, and its starter is not", async () => {
  const game = await ended(4);
  const [ann, dev] = [await withPush(game, ANN), await withPush(game, DEV)];
  await (await playNext(game, ANN, { game: "mean" })).pass(MINUTE);
  expect([await ann.titles(), await dev.titles()]).toEqual([
    [],
    ["Ann has started a game of MEAN!"],
  ]);
});

test("room for a new friend opens a lobby, where they get a face and a colour of their own", async () => {
  const game = await newGame(4);
  await game.request(BOB, "/leave", {});
  const next = await playNext(await end(game), ANN, { game: "mean", openSeats: 1 });
  expect(await next.view()).toMatchObject({ status: "lobby", openSeats: 1 });
  await next.join("Eve");
  const { status, seats } = await next.view();
  const count = (field) => new Set(seats.map((one) => one[field])).size;
  expect([status, count("face"), count("colour")]).toEqual(["playing", 4, 4]);
  expect((await next.record()).seats.map(({ isFounder }) => isFounder)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test("too few for the game chosen wait in a lobby, or play with bots", async () => {
  const lobby = await playNext(await ended(2), ANN, { game: "party" });
  expect(await lobby.view()).toMatchObject({ status: "lobby", openSeats: 1 });
  const dealt = await playNext(await ended(2), ANN, { game: "party", bots: 2 });
  expect(await rolesIn(dealt)).toEqual({
    Ann: "player",
    Bob: "player",
    Dill: "bot",
    Gherkin: "bot",
  });
  const alone = await newGame(2);
  await alone.request(BOB, "/leave", {});
  expect([
    (await alone.view(ANN)).yours.mayPlayAgain,
    (await dealt.view(ANN)).yours.mayPlayAgain,
  ]).toEqual([false, false]);
  expect((await (await end(dealt)).view(ANN)).yours.mayPlayAgain).toBe(true);
});

test("bots come along as far as there is room", async () => {
  const next = await playNext(await ended(5, { game: "party", bots: 3 }), ANN, { game: "pickle" });
  const { status, seats } = await next.view();
  expect([status, seats.filter(({ role }) => role === "bot").length]).toEqual(["playing", 1]);
});

test.each([
  [{ game: "pickle", options: { jury: true }, openSeats: 1 }, "juror"],
  [{ game: "pickle", options: {} }, "spectator"],
  [{ game: "mean" }, "spectator"],
  [{ game: "party" }, "player"],
])("a juror goes on to %j as a %s", async (body, role) => {
  const game = await newGame(3, { options: { jury: true } });
  game.secrets.push(secretIn(await game.request(GROUP, "/jury", { name: "Jo" })));
  const [{ target }] = (await game.view()).ballots;
  for (const seat of [ANN, BOB, CLEO]) await game.ballot(seat, "admit", target);
  const next = await playNext(await end(game), ANN, body);
  await game.request(DEV, "/rematch", {});
  if (body.openSeats) await next.request(GROUP, "/join", { name: "Eve" });
  const { status, seats, you } = await next.view(DEV);
  expect([status, seats[you].role, you]).toEqual(["playing", role, seats.length - 1]);
});

describe("whoever was away", () => {
  async function withAway(players, ...away) {
    const game = await ended(players, { game: "mean" });
    await game.rewrite(({ seats }) => away.map((seat) => (seats[seat].role = "away")));
    return game;
  }

  test.each(["mean", "pickle", "party"])("starts %s away, until they come", async (name) => {
    const game = await withAway(4, BOB);
    const next = await playNext(game, ANN, { game: name });
    expect([(await rolesIn(next)).Bob, (await next.view()).waitingOn.includes(0)]).toEqual([
      "away",
      false,
    ]);
    await game.request(BOB, "/rematch", {});
    expect((await rolesIn(next)).Bob).toBe("player");
  });

  test("is waited for if too few would be left, or if they started it", async () => {
    expect(
      (await rolesIn(await playNext(await withAway(3, BOB), ANN, { game: "party" }))).Bob,
    ).toBe("player");
    expect((await rolesIn(await playNext(await withAway(4, BOB), BOB, {}))).Bob).toBe("player");
  });
});

describe("when the people don't all fit", () => {
  async function crowded(name) {
    const party = await newGame(10, { game: "party", bots: 1 });
    await setPin(party, ANN);
    const phone = await withPush(party, ANN);
    return { party, phone, next: await playNext(await end(party), CLEO, { game: name }) };
  }

  test.each([
    ["pickle", 6],
    ["mean", 8],
  ])("%s seats the first %i to come, and the rest stay at the table", async (name, most) => {
    const { party, phone, next } = await crowded(name);
    expect(await next.view()).toMatchObject({ status: "lobby", openSeats: most - 1, bots: 0 });
    await next.pass(MINUTE);
    expect((await phone.take())[0].body).toMatch("the first to take a seat will play");
    await next.request(9, "/sit", {});
    for (const seat of [8, 7, 6, 5, 4, 3, BOB, ANN]) await party.request(seat, "/rematch", {});
    const view = await next.view(ANN);
    expect(view.seats.map(({ role }) => role)).toEqual([
      ...Array(most).fill("player"),
      ...Array(10 - most).fill("spectator"),
    ]);
    expect(view).toMatchObject({ legal: [], table: (await next.view()).table });
    expect(
      refusalIn(await next.send(ANN, name === "mean" ? { type: "auto", on: true } : SKIP)),
    ).toMatch("no hand");
    expect(refusalIn(await next.request(ANN, "/sit", {}))).toMatch("last seat");
    expect(secretIn(await tryPin(next, view.you))).toBe(next.secret(ANN));
    await next.request(BOB, "/leave", {});

    const inOrder = new Game(
      next.id,
      (await next.record()).seats.map(({ secret }) => secret),
      next.groupSecret,
    );
    await inOrder.finish();
    const again = await playNext(next, ANN, { game: "party" });
    expect(Object.values(await rolesIn(again))).toEqual(Array(9).fill("player"));
    expect((await again.view(ANN)).yours.notices).toBe("on");
  });

  test("someone who leaves the lobby frees a seat only if they had one", async () => {
    const { next } = await crowded("pickle");
    for (const seat of [ANN, CLEO]) await next.request(seat, "/leave", {});
    expect((await next.view()).openSeats).toBe(6);
    expect(refusalIn(await next.request(BOB, "/start", {}))).toMatch("at least 2");
  });

  test("strangers who fill the lobby push no founder off the table", async () => {
    const next = await playNext(await ended(30, { game: "party" }), ANN, { game: "mean" });
    for (const number of range(7)) await next.request(GROUP, "/join", { name: `Pest ${number}` });
    await next.rewrite((record) => (record.ended = true));
    const names = Object.keys(await rolesIn(await playNext(next, ANN, { game: "party" })));
    expect([names.length, names.filter((name) => name.startsWith("Pest"))]).toEqual([30, []]);
  });

  test("the choice is not for someone who walked in", async () => {
    const party = await newGame(6, { game: "party" });
    const guest = await party.join("Guest");
    await toStep(party, 3);
    await end(party);
    expect(refusalIn(await party.request(guest, "/rematch", { game: "pickle" }))).toMatch(
      "first deal",
    );
    expect((await party.request(guest, "/rematch", { game: "mean" })).status).toBe(200);
  });
});

test("replacing an old link stops every link that it led to, and the new one leads there", async () => {
  const first = await ended(3);
  const second = await playNext(first, ANN, { game: "mean" });
  const third = await playNext(await end(second), ANN, { game: "party" });
  first.secrets[BOB] = secretIn(await first.request(BOB, "/link", {}));
  for (const game of [second, third]) expect((await game.request(BOB, "")).status).toBe(410);
  second.secrets[BOB] = secretIn(await first.request(BOB, "/rematch"));
  third.secrets[BOB] = secretIn(await second.request(BOB, "/rematch"));
  const { you, seats } = await third.view(BOB);
  expect(seats[you].name).toBe("Bob");
});

test("an old link doesn't lead past a link that was replaced in a later game", async () => {
  const first = await ended(3);
  const second = await playNext(first, ANN, {});
  const fresh = secretIn(await second.request(BOB, "/link", {}));
  expect(secretIn(await first.request(BOB, "/rematch", {}))).not.toBe(fresh);
  expect((await second.request(BOB, "")).status).toBe(410);
});
