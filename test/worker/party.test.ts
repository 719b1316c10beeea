import { describe, expect, test, vi } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, GROUP, newGame, request } from "./client.ts";
import { playFirstCard, toStep } from "./party-phases.ts";
import { newDiscord, withEmail, withPush } from "./receivers.ts";

const newParty = (players, details) => newGame(players, { game: "party", ...details });

describe("absence", () => {
  test("two steps of only chat make a player away, and a move brings them back", async () => {
    const game = await newParty(4);
    for (const _ of [1, 2]) {
      for (const seat of [ANN, BOB, CLEO]) await playFirstCard(game, seat);
      await game.request(DEV, "/chat", { text: "In a minute." });
      await game.pass(DAY);
    }
    expect(await game.view()).toMatchObject({
      waitingOn: [ANN, BOB, CLEO],
      seats: { 3: { role: "away" } },
    });
    expect((await playFirstCard(game, DEV)).seats[DEV].role).toBe("player");
  });

  test("a step that nobody acts in sleeps, and waking gives it a whole clock", async () => {
    const game = await newParty(3);
    await game.pass(5 * DAY);
    expect(await game.view()).toMatchObject({ asleep: true, table: { step: 1 } });
    expect((await game.move(ANN, { type: "wake" })).deadline).toBe(Date.now() + DAY);
  });
});

describe("a large table", () => {
  test("thirty join from one address within a minute and turn on mail, and one more is refused", async () => {
    const game = await newParty(1, { openSeats: 2 });
    const ask = (path, body, secret = game.groupSecret, method = undefined) =>
      request(`/games/${game.id}${path}`, {
        secret,
        body,
        method,
        headers: { "CF-Connecting-IP": "192.0.2.30" },
      });
    for (const number of range(29)) {
      await ask("");
      const { body } = await ask("/join", { name: `Pupil ${number}` });
      const address = `${game.id}.${number}@example.com`;
      expect((await ask("/email", { address }, body.link.split("#")[1], "PUT")).status).toBe(202);
    }
    expect((await ask("/join", { name: "One more" })).body.error.code).toBe("table_full");
    expect(await game.view()).toMatchObject({ takesLatecomers: false, waitingOn: range(30) });
  });

  test("three ayes that outnumber the noes carry a ballot, and only its subject is told", async () => {
    const game = await newParty(10);
    const phones = [await withPush(game, 8), await withPush(game, 9)];
    await game.pass(MINUTE);
    for (const phone of phones) await phone.take();
    await game.ballot(ANN, "relink", 9);
    for (const seat of [3, 4, 5]) await game.ballot(seat, "relink", 9, false);
    await game.pass(MINUTE);
    expect([await phones[0].titles(), await phones[1].titles()]).toEqual([
      [],
      ["Your link may be replaced"],
    ]);
    await game.ballot(BOB, "relink", 9);
    expect((await game.ballot(CLEO, "relink", 9)).ballots[0]).toMatchObject({
      needed: 4,
      effectiveAt: null,
    });
    expect((await game.ballot(6, "relink", 9)).ballots[0].effectiveAt).toBe(Date.now() + DAY);
    expect((await game.ballot(ANN, "end")).ballots[1].needed).toBe(6);
  });

  test("a step's notices all go, at most 25 to an alarm", async () => {
    const game = await newParty(30);
    const phones = [];
    for (const seat of range(30)) phones.push(await withPush(game, seat));
    vi.setSystemTime(Date.now() + MINUTE);
    const batches = [];
    while ((await game.alarm()) <= Date.now() + 1000) {
      await game.runAlarm();
      batches.push((await Promise.all(phones.map((phone) => phone.take()))).flat().length);
    }
    expect(batches.reduce((sum, count) => sum + count)).toBe(30);
    expect(Math.max(...batches)).toBeLessThanOrEqual(25);
  });

  test("thirty sockets all end on the latest view, with fewer pushes than moves", async () => {
    const game = await newParty(30);
    const sockets = await Promise.all(range(30).map((seat) => game.listen(seat)));
    await Promise.all(range(30).map((seat) => game.move(seat, { type: "pass", step: 1 })));
    await expect
      .poll(() => sockets.map(({ messages }) => messages.at(-1).view.table.step))
      .toEqual(Array(30).fill(2));
    expect(sockets[0].messages.length).toBeLessThan(30);
  });
});

describe("latecomers", () => {
  test("can be removed for two steps, however busy they are, and then only if late", async () => {
    const game = await newParty(3);
    const [pest, guest] = [await game.join("Pest"), await game.join("Guest")];
    await game.ballot(ANN, "remove", pest);
    await game.request(pest, "/chat", { text: "Still here!" });
    expect((await game.ballot(BOB, "remove", pest)).seats[pest].role).toBe("gone");
    await game.ballot(ANN, "remove", guest);
    await toStep(game, 4);
    expect((await game.view()).ballots).toEqual([]);
    expect(
      (await game.request(ANN, "/ballot", { kind: "remove", target: guest })).body.error.code,
    ).toBe("not_now");
  });

  test("take a seat that is on offer first, and come along to the rematch", async () => {
    const game = await newParty(4, { options: { cards: 4 } });
    await game.request(DEV, "/leave", {});
    for (const seat of [ANN, BOB]) await game.ballot(seat, "offer", DEV);
    expect([await game.join("Eve"), await game.join("Fay")]).toEqual([DEV, 4]);
    await game.finish();
    expect((await (await game.rematch([ANN])).view(0)).seats).toHaveLength(5);
  });
});

test.each([2, 5])("nothing public tells whose the only entry of step %i is", async (step) => {
  const game = await newParty(3, { options: { cards: 4 } });
  await toStep(game, step - 1);
  await playFirstCard(game, BOB);
  for (const seat of [ANN, CLEO]) {
    if (step > 2) await game.move(seat, { type: "vote", step: step - 1, picks: [] });
    await game.move(seat, { type: "pass", step: step - 1 });
  }
  expect(await game.view()).toMatchObject({
    waitingOn: [ANN, BOB, CLEO],
    table: { step, entries: { length: 1 } },
  });
  const [others, own] = [await game.view(ANN), await game.view(BOB)];
  expect([own.legal, own.table.picks]).toEqual([others.legal, others.table.picks]);
  await game.move(BOB, { type: "vote", step, picks: [] });
});

test("a bot's entry is marked for everyone, and a person's is not when a bot takes their seat", async () => {
  const game = await newParty(3, { bots: 1 });
  await game.rewrite(({ state }) => {
    state.players[DEV].hand[0] = "Ant";
    state.rows[0][0].card = "House";
  });
  await toStep(game, 2);
  await game.request(CLEO, "/leave", {});
  for (const seat of [ANN, BOB]) await game.ballot(seat, "bot", CLEO);
  const { entries } = (await game.record()).state;
  expect((await game.view()).table.entries.map(({ isBots }) => isBots)).toEqual(
    entries.map(({ seat }) => seat === DEV),
  );
  expect(entries).toHaveLength(4);
});

test.each(["party", "pickle"])(
  "a view and a move of %s don't go through a table's words again",
  async (name) => {
    const words = range(2000).map((number) => `Word ${number}`);
    const game = await newGame(3, { game: name, options: { words, packs: ["little"] } });
    const normalize = vi.spyOn(String.prototype, "normalize");
    await game.move(
      ANN,
      name === "party" ? { type: "pass", step: 1 } : { type: "exchange", cards: [] },
    );
    expect([(await game.view(BOB)).table.wordCount, normalize.mock.calls.length]).toEqual([
      2067, 0,
    ]);
    normalize.mockRestore();
  },
);

describe("notices", () => {
  test("one mail for each step and one reminder, and the group hears the results", async () => {
    const game = await newParty(3);
    const inbox = await withEmail(game, CLEO);
    const chat = newDiscord();
    await game.request(ANN, "/webhook", { url: chat.to }, "PUT");
    for (const seat of [ANN, BOB]) await playFirstCard(game, seat, { claim: "Top secret." });
    await game.pass(23 * HOUR);
    const subjects = (await inbox.take()).map(({ subject }) => subject);
    expect(subjects).toEqual([
      expect.stringMatching(/^What fits in/),
      expect.stringMatching(/^Reminder: What fits/),
    ]);
    await playFirstCard(game, CLEO);
    await game.pass(MINUTE);
    expect(JSON.stringify([await chat.take(), await game.request(GROUP, "/export")])).not.toMatch(
      /Ann got|"seat":0,"card"/,
    );
    const { entries } = (await game.view(ANN)).table;
    await game.move(CLEO, { type: "vote", step: 2, picks: [entries.find(({ yours }) => yours).n] });
    await game.pass(DAY + MINUTE);
    expect((await chat.take()).at(-1).content).toMatch(/Ann got 1 pick.*Top secret.*lead/s);
  });

  test("a party that is played right now pushes, and mails nothing", async () => {
    const game = await newParty(3, {
      pace: { turnSeconds: null, voteSeconds: 150 },
      options: { cards: 4 },
    });
    const [inbox, phone] = [await withEmail(game, ANN), await withPush(game, ANN)];
    await toStep(game, 2);
    await game.pass(MINUTE);
    expect(await phone.titles()).toEqual([expect.stringMatching(/^\d jokes are in$/)]);
    await game.finish();
    await game.pass(HOUR);
    expect(await inbox.take()).toEqual([]);
    expect((await game.request(ANN, "/notices")).body.isTooFastForMail).toBe(true);
  });
});

test("one person and bots finish a party", async () => {
  const game = await newParty(1, { bots: 3, options: { cards: 4 } });
  expect((await game.finish()).table.scores[ANN]).toBeGreaterThan(4);
});
