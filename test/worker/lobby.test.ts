import { describe, expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { ANN, BOB, CLEO, create, DEV, GROUP, newGame } from "./client.ts";
import { withPush } from "./receivers.ts";

describe.each(["pickle", "mean"])("open seats in %s", (name) => {
  test("friends join from the group link, and the last one starts the game", async () => {
    const game = await newGame(1, { game: name, openSeats: 2 });
    expect(await game.view(ANN)).toMatchObject({
      status: "lobby",
      table: null,
      legal: [],
      deadline: null,
      openSeats: 2,
    });
    const phone = await withPush(game, ANN);
    await game.join("Bob");
    expect((await game.request(GROUP, "/join", { name: " bob" })).body.error.code).toBe(
      "name_taken",
    );
    await game.join("Cleo");
    expect(await game.view(CLEO)).toMatchObject({
      status: "playing",
      you: CLEO,
      waitingOn: [ANN],
      yours: { handedOut: false },
    });
    await game.pass(MINUTE);
    expect(await phone.titles()).toEqual(["Your turn"]);
  });

  test("any seated player can start with those present, if they are enough", async () => {
    const game = await newGame(1, { game: name, openSeats: 3 });
    expect((await game.request(ANN, "/start", {})).body.error.message).toMatch(
      "at least 2 players",
    );
    await game.join("Bob");
    expect((await game.request(GROUP, "/start", {})).status).toBe(403);
    expect((await game.request(BOB, "/start", {})).body.table.handSizes).toEqual([5, 5]);
  });
});

test("two people racing for the last seat get one seat and one clear message", async () => {
  const game = await newGame(1, { openSeats: 1 });
  const answers = await Promise.all(
    ["Bob", "Cleo"].map((name) => game.request(GROUP, "/join", { name })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(answers.find(({ status }) => status === 409).body.error.message).toMatch(
    "last seat has been taken",
  );
});

test("a join that is sent again with its key gets the same link", async () => {
  const game = await newGame(1, { openSeats: 1 });
  const join = async () =>
    (await game.request(GROUP, "/join", { name: "Bob", key: "k".repeat(20) })).body;
  expect(await join()).toEqual(await join());
});

test("leaving the lobby opens the seat again, and the others' sockets follow them", async () => {
  const game = await newGame(2, { openSeats: 1 });
  const [ann, bob] = [await game.listen(ANN), await game.listen(BOB)];
  expect((await game.request(ANN, "/leave", {})).body).toMatchObject({ you: null, openSeats: 2 });
  expect(await ann.closed).toBe(4410);
  await expect.poll(() => bob.messages.at(-1).view.you).toBe(0);
});

test("a lobby's view doesn't show the table's own words", async () => {
  const game = await newGame(1, { openSeats: 1, options: { words: ["Xylophone"] } });
  expect(JSON.stringify(await game.view(ANN))).not.toMatch("Xylophone");
});

test.each([
  [{ openSeats: 4 }, "must add up to 2 to 6"],
  [{ players: [], bots: 2 }, "bots can't play alone"],
  [{ bots: -1 }, "bots must be a whole number"],
  [{ openSeats: 2, options: { onlyOurWords: true, words: ["One"] } }, "5 players need"],
])("%j is refused", async (details, message) => {
  const { status, body } = await create(details);
  expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
});

describe.each([
  ["pickle", { rowsToWin: 1 }],
  ["mean", { handSize: 3 }],
])("bots in %s", (name, options) => {
  test("have no link, are marked, move only from the alarm, and finish a game", async () => {
    const game = await newGame(1, {
      game: name,
      players: ["Dill"],
      bots: 2,
      pace: "live",
      options,
    });
    const random = seeded(3);
    let view = await game.view(ANN);
    expect(game.secrets).toHaveLength(1);
    expect(view.seats).toMatchObject([
      { role: "player" },
      { name: "Gherkin", role: "bot" },
      { role: "bot" },
    ]);
    for (let steps = 0; view.status !== "over"; steps++) {
      expect(steps).toBeLessThan(3000);
      if (view.waitingOn.includes(ANN)) {
        await game.move(ANN, briskMove(view, random));
      } else {
        expect((await game.alarm()) - Date.now()).toBeLessThanOrEqual(2 * SECOND);
        await game.pass(2 * SECOND);
      }
      view = await game.view(ANN);
    }
    expect(view.winners).toHaveLength(1);
  });

  test("sleep when the only person stops playing", async () => {
    const game = await newGame(1, { game: name, bots: 2 });
    await game.pass(10 * DAY);
    const { asleep, expiresAt } = await game.view();
    expect([asleep, await game.alarm()]).toEqual([true, expiresAt - 7 * DAY]);
  });
});

describe("someone who has lost their link in the lobby", () => {
  const names = (view) => view.seats.map(({ name }) => name);

  test("can be issued a new one", async () => {
    const game = await newGame(3, { openSeats: 1, pace: "live" });
    for (const seat of [ANN, CLEO]) await game.ballot(seat, "relink", BOB);
    await game.pass(90 * SECOND);
    expect((await game.request(BOB, "")).status).toBe(410);
    game.secrets[BOB] = readLink(
      (await game.request(CLEO, "/hand-over", { seat: BOB })).body.link,
    ).secret;
    expect((await game.view(BOB)).you).toBe(BOB);
  });

  test("can have their seat freed, and an open ballot follows the seats that move down", async () => {
    const game = await newGame(4, { openSeats: 1 });
    await game.ballot(CLEO, "relink", DEV);
    await game.ballot(BOB, "remove", ANN);
    const view = await game.ballot(CLEO, "remove", ANN);
    expect([names(view), view.openSeats, view.you]).toEqual([["Bob", "Cleo", "Dev"], 2, 1]);
    expect(view.ballots).toMatchObject([{ name: "Dev", target: 2, ayes: [1] }]);
    expect((await game.request(ANN, "")).status).toBe(410);
  });

  test.each([
    ["is freed after an hour", () => {}, ["Bob"]],
    [
      "is kept if its link objects",
      (game) => game.ballot(ANN, "remove", ANN, false),
      ["Ann", "Bob"],
    ],
    ["is kept once the cards are dealt", (game) => game.request(BOB, "/start", {}), ["Ann", "Bob"]],
  ])("on one player's word, the seat %s", async (_, meanwhile, left) => {
    const game = await newGame(2, { openSeats: 1, pace: "live" });
    await game.ballot(BOB, "remove", ANN);
    await game.pass(HOUR - 1);
    await meanwhile(game);
    expect(names(await game.view())).toEqual(["Ann", "Bob"]);
    await game.pass(1);
    const view = await game.view();
    expect([names(view), view.ballots, view.seats[0].role]).toEqual([left, [], "player"]);
  });
});
