// Getting back by asking: the player's other browser says yes, or their friends do.
import { describe, expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, GROUP, newGame, request } from "./client.ts";
import { askFor, deny, misread, refusalIn, secretIn, setPin, tryPin, vouch } from "./locked-out.ts";
import { toStep } from "./party-phases.ts";
import { PHASES } from "./phases.ts";
import { withPush } from "./receivers.ts";

const statusOf = async (asked) => (await asked.again()).status;
const seatOf = async (game, answer) =>
  (await request(`/games/${game.id}`, { secret: secretIn(answer) })).body.you;

test("only the asker is shown the pictures as such, and they stay the same", async () => {
  const game = await newGame();
  const asked = await askFor(game, BOB);
  await game.evict();
  expect([asked.first.status, (await asked.again()).body]).toEqual([202, asked.first.body]);
  const { choices, ...rest } = (await game.view(ANN)).requests[0];
  expect([choices.length, new Set(choices.flat()).size]).toEqual([3, 9]);
  expect(choices).toContainEqual(asked.pictures);
  const everythingElse = JSON.stringify([rest, await game.view(), await game.log()]);
  for (const secret of [...asked.pictures, asked.key]) expect(everythingElse).not.toContain(secret);
});

test("the right set is as often in one place as in another", async () => {
  const game = await newGame();
  const places = new Set();
  while (places.size < 3) {
    const asked = await askFor(game, BOB);
    const [{ choices }] = (await game.view(ANN)).requests;
    places.add(choices.findIndex((set) => set[0] === asked.pictures[0]));
    await game.request(GROUP, "/back", { key: asked.key }, "DELETE");
  }
  expect([...places].sort()).toEqual([0, 1, 2]);
});

describe("the seat's owner", () => {
  test.each(["pickle-lobby", "party-first-step", "mean-over"])(
    "is told at once, and their yes gives the same link: %s",
    async (phase) => {
      const game = await PHASES[phase]();
      const phone = await withPush(game, BOB);
      await game.pass(MINUTE);
      await phone.take();
      const asked = await askFor(game, BOB);
      await game.pass(0);
      expect(await phone.titles()).toEqual(["Is this you?"]);
      const { news } = await vouch(game, BOB, asked);
      expect(news.at(-1).text).toBe("Bob let another browser of theirs in.");
      expect(secretIn(await asked.again())).toBe(game.secret(BOB));
    },
  );

  test("ends it with a no or a wrong pick, whatever friends have said", async () => {
    const game = await newGame();
    const [one, other] = [await askFor(game, BOB), await askFor(game, BOB)];
    for (const seat of [ANN, CLEO]) await vouch(game, seat, one);
    await deny(game, BOB, one);
    await vouch(game, BOB, await misread(game, BOB, other));
    await game.pass(HOUR);
    for (const asked of [one, other])
      expect(refusalIn(await asked.again())).toMatch(
        /^409 .*said no or picked the wrong pictures.*ask again/,
      );
    expect(refusalIn(await deny(game, ANN, one))).toMatch(/^409 That request has been settled/);
  });
});

describe("friends", () => {
  test("carry it with two ayes, an hour after the asking, and never see the new link", async () => {
    const game = await newGame(4);
    await setPin(game, BOB);
    const [owner, friend] = [await withPush(game, BOB), await withPush(game, CLEO)];
    await game.pass(MINUTE);
    await owner.take();
    const [socket, asked] = [await game.listen(BOB), await askFor(game, BOB)];
    await game.pass(10 * MINUTE);
    expect((await vouch(game, ANN, asked)).requests).toMatchObject([
      { ayes: [ANN], needed: 1, choices: null },
    ]);
    const { requests, deadline } = await vouch(game, CLEO, asked);
    expect(requests[0].effectiveAt).toBe(Date.now() + 50 * MINUTE);
    await game.pass(50 * MINUTE - 1);
    expect([await owner.titles(), await friend.titles(), await statusOf(asked)]).toEqual([
      ["Is this you?", "Is this you?"],
      ["Is this Bob?"],
      202,
    ]);
    await game.pass(1);
    expect(await socket.closed).toBe(4410);
    const granted = await asked.again();
    expect(await seatOf(game, granted)).toBe(BOB);
    expect(refusalIn(await game.request(BOB, ""))).toMatch(/^410 Friends let/);
    expect((await tryPin(game, BOB)).status).toBe(409);
    const seen = [
      await game.view(ANN),
      await game.log(),
      await game.request(ANN, "/hand-over", { seat: BOB }),
    ];
    expect(JSON.stringify(seen)).not.toContain(secretIn(granted));
    expect(seen[0]).toMatchObject({ deadline, seats: { [BOB]: { hasAlerts: false } } });
  });

  test("carry it at once after the hour, and sooner where a vote is shorter", async () => {
    for (const [pace, wait] of [
      ["daily", HOUR],
      ["live", 90 * SECOND],
    ]) {
      const game = await newGame(3, { pace });
      const asked = await askFor(game, BOB);
      await vouch(game, ANN, asked);
      await game.pass(wait);
      expect(await statusOf(asked)).toBe(202);
      await vouch(game, CLEO, asked);
      expect(await statusOf(asked)).toBe(200);
    }
  });

  test("need more ayes than noes. A wrong pick is a no, and there is no second pick", async () => {
    const game = await newGame(6);
    const asked = await askFor(game, BOB);
    await vouch(game, ANN, await misread(game, ANN, asked));
    const second = await game.request(ANN, "/vouch", {
      request: asked.request,
      pictures: asked.pictures,
    });
    expect(refusalIn(second)).toMatch(/^409 You have had your one pick/);
    await deny(game, CLEO, asked);
    for (const seat of [DEV, 4]) await vouch(game, seat, asked);
    await game.pass(HOUR);
    expect([await statusOf(asked), (await game.view()).requests[0].needed]).toEqual([202, 1]);
    await vouch(game, 5, asked);
    expect(await statusOf(asked)).toBe(200);
  });

  test("can take a yes back", async () => {
    const game = await newGame();
    const asked = await askFor(game, BOB);
    for (const seat of [ANN, CLEO]) await vouch(game, seat, asked);
    expect((await deny(game, CLEO, asked)).body.requests).toMatchObject([
      { needed: null, effectiveAt: null },
    ]);
    await game.pass(HOUR);
    expect(await statusOf(asked)).toBe(202);
  });

  test.each([
    ["live", HOUR],
    ["relaxed", 3 * DAY],
  ])(
    "where there is only one, at the %s pace, wait as long as for a new link",
    async (pace, wait) => {
      const game = await newGame(2, { pace, bots: 1 });
      const asked = await askFor(game, BOB);
      await game.pass(20 * HOUR);
      await vouch(game, ANN, asked);
      await game.request(ANN, "/pause", {});
      await game.pass(wait - 1);
      expect(await statusOf(asked)).toBe(202);
      await game.pass(1);
      expect(await statusOf(asked)).toBe(200);
    },
  );

  test("are not offered to someone who plays only with bots", async () => {
    const game = await newGame(1, { bots: 2 });
    expect((await game.view()).seats.map(({ waysBack }) => waysBack?.friends)).toEqual([
      false,
      undefined,
      undefined,
    ]);
    expect(refusalIn((await askFor(game, 1)).first)).toMatch(/^409 That seat is played by a bot/);
  });

  test("who walked in answer after two steps, and carry or block nothing without a founder", async () => {
    const game = await newGame(3, { game: "party" });
    const guests = [await game.join("Dev"), await game.join("Eve"), await game.join("Fay")];
    const early = await askFor(game, ANN);
    expect(refusalIn(await deny(game, DEV, early))).toMatch("two steps");
    await toStep(game, 3);
    const [theft, honest] = [await askFor(game, ANN), await askFor(game, BOB)];
    for (const guest of guests) await vouch(game, guest, theft);
    for (const guest of guests.slice(1)) await deny(game, guest, honest);
    for (const seat of [CLEO, DEV]) await vouch(game, seat, honest);
    await game.pass(HOUR);
    expect([await statusOf(theft), await statusOf(honest)]).toEqual([202, 200]);
  });
});

describe("requests", () => {
  test("last a day", async () => {
    const game = await newGame(3, { pace: "relaxed" });
    const asked = await askFor(game, BOB);
    await game.pass(DAY - 1);
    expect(await statusOf(asked)).toBe(202);
    await game.pass(1);
    expect(refusalIn(await asked.again())).toMatch(
      /^409 Nobody let you in within a day. Ask again/,
    );
  });

  test("end with the link that they asked for, even once granted", async () => {
    const game = await newGame();
    const [earlier, granted] = [await askFor(game, BOB), await askFor(game, BOB)];
    await vouch(game, BOB, granted);
    expect(refusalIn(await earlier.again())).toMatch("Another request");
    const open = await askFor(game, BOB);
    await game.request(BOB, "/link", {});
    for (const asked of [open, granted])
      expect(refusalIn(await asked.again())).toMatch(/^409 The seat’s link has been replaced/);
  });

  test("stay with their player when a lobby's seats move", async () => {
    const game = await newGame(4, { openSeats: 1 });
    const asked = await askFor(game, CLEO);
    await vouch(game, DEV, asked);
    await game.request(ANN, "/leave", {});
    expect((await game.view()).requests).toMatchObject([{ seat: 1, ayes: [2] }]);
    await vouch(game, CLEO, asked);
    expect(secretIn(await asked.again())).toBe(game.secret(CLEO));
  });

  test("go along to the next game, with their answers", async () => {
    const game = await PHASES["mean-over"]();
    const asked = await askFor(game, BOB);
    await vouch(game, CLEO, asked);
    const next = await game.rematch([ANN]);
    next.groupSecret = (await game.view()).next.groupSecret;
    expect(refusalIn(await asked.again())).toMatch("newer game");
    expect((await asked.again(next)).body).toEqual(asked.first.body);
    await vouch(next, 0, asked);
    await next.pass(HOUR);
    expect(await seatOf(next, await asked.again(next))).toBe(0);
  });

  test("are three for a seat, with no picture in two, and one network can't hold them all", async () => {
    const game = await newGame();
    const impostors = [];
    for (const _ of range(4)) impostors.push(await askFor(game, BOB));
    expect(refusalIn(impostors[3].first)).toMatch(/^429 Three requests.*issue you a new link/);
    const bob = await askFor(game, BOB, "198.51.100.7");
    expect(refusalIn(await impostors[2].again())).toMatch("taken the place of yours");
    expect((await askFor(game, BOB)).first.status).toBe(429);
    const { requests } = await game.view(ANN);
    expect(new Set(requests.flatMap(({ choices }) => choices.flat())).size).toBe(27);
    expect(await statusOf(bob)).toBe(202);
  });

  test("that friends have turned down make room", async () => {
    const game = await newGame();
    const asked = [];
    for (const _ of range(3)) asked.push(await askFor(game, BOB));
    await deny(game, ANN, asked[1]);
    expect((await askFor(game, BOB)).first.status).toBe(202);
    expect(await Promise.all(asked.map(statusOf))).toEqual([202, 409, 202]);
  });

  test("in a flood are heard of a few times a day, make no versions, and lose no grant", async () => {
    const game = await newGame(4, { pace: "relaxed" });
    const phone = await withPush(game, DEV);
    const granted = await askFor(game, ANN);
    await vouch(game, ANN, granted);
    const flood = async (count) => {
      for (const number of range(count)) {
        const { key } = await askFor(game, number % 3);
        await game.pass(2 * MINUTE);
        await game.request(GROUP, "/back", { key }, "DELETE");
      }
    };
    await flood(10);
    const { version } = await game.view();
    await flood(20);
    expect([(await phone.take()).length, (await game.view()).version]).toEqual([3, version]);
    expect((await game.record()).seatRequests.length).toBeLessThan(22);
    expect(await statusOf(granted)).toBe(200);

    const asked = await askFor(game, BOB);
    const isAnnounced = async (seat) => (await game.view(seat)).requests[0].isAnnounced;
    expect([await isAnnounced(ANN), await isAnnounced(BOB)]).toEqual([false, false]);
    await vouch(game, ANN, asked);
    expect(await isAnnounced(BOB)).toBe(true);
  });

  test("at a large table are sent only to the seat's owner", async () => {
    const game = await newGame(9, { game: "party" });
    const [owner, friend] = [await withPush(game, BOB), await withPush(game, CLEO)];
    await game.pass(MINUTE);
    await Promise.all([owner.take(), friend.take()]);
    await askFor(game, BOB);
    await game.pass(MINUTE);
    expect([await owner.titles(), await friend.titles()]).toEqual([["Is this you?"], []]);
  });
});
