import { describe, expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY } from "../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, GROUP, newGame } from "./client.ts";
import { playFirstCard, toStep } from "./party-phases.ts";

const newParty = (players) => newGame(players, { game: "party", options: { cards: 4 } });
const refusalOf = async (answer) => (await answer).body.error?.message;

async function joinMany(game, count) {
  const seats = [];
  for (const number of range(count)) seats.push(await game.join(`Pest ${number}`));
  return seats;
}

describe("a latecomer", () => {
  test("has no vote until they have acted in two steps", async () => {
    const game = await newParty(3);
    const [pest, guest] = await joinMany(game, 2);
    const propose = (kind, target) => refusalOf(game.request(pest, "/ballot", { kind, target }));
    await playFirstCard(game, pest);
    await toStep(game, 2);
    for (const question of [["end"], ["remove", guest], ["relink", ANN]])
      expect(await propose(...question)).toMatch("two steps");
    expect((await game.view(pest)).yours).toMatchObject({ isEstablished: false, proposals: [] });
    expect((await game.ballot(ANN, "relink", BOB)).ballots[0].voters).toEqual([ANN, CLEO]);
    await playFirstCard(game, pest);
    expect(await propose("relink", BOB)).toMatch("first deal");
    const { ballots } = await game.ballot(pest, "remove", guest);
    expect(ballots[1].voters).toEqual([ANN, BOB, CLEO, pest]);
  });

  test("never decides the end, which takes a majority of those dealt in", async () => {
    const game = await newParty(5);
    const pests = await joinMany(game, 6);
    await toStep(game, 3);
    await game.ballot(ANN, "end");
    for (const pest of pests)
      expect(await refusalOf(game.request(pest, "/ballot", { kind: "end" }))).toMatch("the deal");
    expect((await game.ballot(BOB, "end")).ballots).toMatchObject([
      { voters: range(5), needed: 3 },
    ]);
    expect((await game.ballot(CLEO, "end")).status).toBe("over");
  });

  test("can end a game that everyone who was dealt in has left", async () => {
    const game = await newParty(3);
    const guests = await joinMany(game, 3);
    await toStep(game, 3);
    for (const seat of [ANN, BOB, CLEO]) await game.request(seat, "/leave", {});
    await game.ballot(guests[0], "end");
    expect((await game.ballot(guests[1], "end")).status).toBe("over");
  });

  test("who has hardly played is not dealt into the rematch, and can walk into it", async () => {
    const game = await newParty(3);
    const [pest] = await joinMany(game, 6);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    expect(await refusalOf(game.request(pest, "/rematch", {}))).toMatch("too late");
    const next = await game.rematch([ANN]);
    expect(await next.view(0)).toMatchObject({ seats: { length: 3 }, takesLatecomers: true });
  });
});

describe("a seat that was left unused", () => {
  test("is taken again, with a new hand and no old link", async () => {
    const game = await newParty(3);
    for (const number of range(30)) {
      const seat = await game.join(`Pest ${number}`);
      await playFirstCard(game, seat);
      await game.request(seat, "/leave", {});
    }
    const [oldSecret, oldHand] = [game.secret(DEV), (await game.record()).state.players[DEV].hand];
    const { seats, table } = await game.view(await game.join("Dev"));
    expect([seats.length, table.choice, table.hand.length]).toEqual([4, null, 5]);
    expect(table.hand.filter((card) => oldHand.includes(card))).toEqual([]);
    game.secrets[DEV] = oldSecret;
    expect((await game.request(DEV, "")).status).toBe(410);
  });

  test("is not one whose card is being voted on", async () => {
    const game = await newParty(3);
    await game.join("Dev");
    await toStep(game, 2);
    await game.request(DEV, "/leave", {});
    expect(await game.join("Eve")).toBe(4);
  });

  test("by someone who never came back makes room at a full table", async () => {
    const game = await newParty(3);
    await joinMany(game, 27);
    expect((await game.view()).takesLatecomers).toBe(false);
    for (const _ of range(2)) {
      for (const seat of [ANN, BOB, CLEO]) await playFirstCard(game, seat);
      await game.pass(DAY);
    }
    expect(await game.join("Dev")).toBe(DEV);
    expect((await game.view()).waitingOn).toEqual([ANN, BOB, CLEO, DEV]);
  });
});

test("any player can close the table, to latecomers and jurors, and no newcomer can open it", async () => {
  const [game, judged] = [await newParty(3), await newGame(2, { options: { jury: true } })];
  const pest = await game.join("Pest");
  const { body } = await game.request(BOB, "/close", {});
  expect([body.takesLatecomers, body.news.at(-1).text]).toEqual([
    false,
    "Bob closed the table to newcomers.",
  ]);
  expect(await refusalOf(game.request(GROUP, "/join", { name: "Eve" }))).toMatch("closed");
  expect(await refusalOf(game.request(pest, "/open", {}))).toMatch("two steps");
  await game.request(CLEO, "/open", {});
  expect(await game.join("Eve")).toBe(4);
  await judged.request(ANN, "/close", {});
  expect((await judged.request(GROUP, "/jury", { name: "Eve" })).status).toBe(409);
});

test("whoever takes a seat over gets none of its votes, and no link that it could fetch", async () => {
  const game = await newGame(4);
  for (const seat of [ANN, BOB]) await game.ballot(seat, "relink", DEV);
  await game.pass(DAY);
  for (const seat of [BOB, CLEO]) await game.ballot(seat, "relink", ANN);
  await game.request(BOB, "/leave", {});
  await game.rewrite(({ seats }) => Object.assign(seats[BOB], { vacant: true }));
  const { ballots } = await game.view(await game.join("Stranger"));
  expect(ballots).toMatchObject([{ ayes: [CLEO], effectiveAt: null }]);
  expect(await refusalOf(game.request(BOB, "/hand-over", { seat: DEV }))).toMatch("no new link");
});
