import { describe, expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, CLEO, DEV, GROUP, newGame, request } from "./client.ts";
import { PHASES } from "./phases.ts";
import { newDiscord, withEmail, withPush } from "./receivers.ts";

const roles = async (game) => (await game.view()).seats.map(({ role }) => role);

describe("replacing your own link", () => {
  test("stops the old link and its sockets, wipes its addresses, and is logged", async () => {
    const game = await newGame();
    const { table, yours } = await game.view(BOB);
    const [phone, inbox] = [await withPush(game, BOB), await withEmail(game, BOB)];
    await game.request(BOB, "/webhook", { url: newDiscord().to }, "PUT");
    const { closed, messages } = await game.listen(BOB);
    const { link } = (await game.request(BOB, "/link", {})).body;
    expect([await closed, messages.length]).toEqual([4410, 1]);
    expect((await game.send(BOB, SKIP)).body.error.code).toBe("link_replaced");
    expect(await (await game.listen(BOB)).closed).toBe(4410);

    game.secrets[BOB] = readLink(link).secret;
    expect(yours.handedOut).toBe(true);
    expect(await game.view(BOB)).toMatchObject({
      table,
      yours: { handedOut: false, notices: "off" },
    });
    expect((await game.request(BOB, "/notices")).body.webhook).toBeNull();
    expect((await game.log()).at(-1).text).toBe("Bob replaced their link.");
    await game.move(ANN, SKIP);
    await game.pass(HOUR);
    expect([await phone.take(), await inbox.take()]).toEqual([[], []]);
  });
});

test("a replacement whose answer was lost can be asked for again, with its key alone", async () => {
  const game = await newGame();
  const replace = async (key) => (await game.request(BOB, "/link", { key })).body;
  expect(await replace("k".repeat(20))).toEqual(await replace("k".repeat(20)));
  expect((await replace("j".repeat(20))).error.code).toBe("link_replaced");
});

describe("a lost link", () => {
  async function agreed() {
    const game = await newGame(4);
    const phone = await withPush(game, ANN);
    await game.pass(40 * HOUR);
    await phone.take();
    expect((await game.ballot(BOB, "relink", ANN)).deadline).not.toBeNull();
    return { game, phone, view: await game.ballot(CLEO, "relink", ANN) };
  }

  test("is reissued by a majority after one vote period, while that turn's clock waits", async () => {
    const { game, phone, view } = await agreed();
    expect([view.deadline, view.ballots[0].effectiveAt]).toEqual([null, Date.now() + DAY]);
    await game.pass(DAY - 1);
    expect(await phone.titles()).toEqual(["Your link may be replaced"]);
    expect((await game.request(ANN, "")).status).toBe(200);
    expect((await game.request(BOB, "/hand-over", { seat: ANN })).status).toBe(409);
    await game.pass(1);
    expect((await game.request(ANN, "")).status).toBe(410);
    expect((await game.request(DEV, "/hand-over", { seat: ANN })).status).toBe(409);
    game.secrets[ANN] = readLink(
      (await game.request(BOB, "/hand-over", { seat: ANN })).body.link,
    ).secret;
    expect(await game.view(ANN)).toMatchObject({
      deadline: Date.now() + 8 * HOUR,
      yours: { handedOut: true },
    });
    await game.move(ANN, SKIP);
    expect((await game.request(BOB, "/hand-over", { seat: ANN })).status).toBe(409);
  });

  test.each([
    ["objects", (game) => game.ballot(ANN, "relink", ANN, false)],
    ["plays", (game) => game.move(ANN, SKIP)],
  ])("stays with an owner who %s", async (_, answer) => {
    const { game } = await agreed();
    expect(await answer(game)).toMatchObject({ ballots: [], deadline: expect.any(Number) });
    await game.pass(2 * DAY);
    expect((await game.request(ANN, "")).status).toBe(200);
  });

  test("is told of at once, and is not reissued during a pause", async () => {
    const { game, phone } = await agreed();
    await game.pass(0);
    expect(await phone.titles()).toEqual(["Your link may be replaced"]);
    await game.request(DEV, "/pause", {});
    await game.pass(9 * DAY);
    expect((await game.request(DEV, "/resume", {})).body.ballots[0].effectiveAt).toBe(
      Date.now() + DAY,
    );
  });

  test("is not reissued when most say no", async () => {
    const game = await newGame();
    await game.ballot(BOB, "relink", ANN);
    expect((await game.ballot(CLEO, "relink", ANN, false)).news.at(-1).text).toBe(
      "The players chose not to issue Ann a new link.",
    );
  });
});

describe("leaving", () => {
  const phases = Object.keys(PHASES).filter(
    (phase) => /^(pickle|mean)-/.test(phase) && !/over|lobby|paused/.test(phase),
  );
  test.each(phases)("the game is finished after whoever is awaited leaves in %s", async (phase) => {
    const game = await PHASES[phase]();
    const [seat] = (await game.view()).waitingOn;
    const view = (await game.request(seat, "/leave", {})).body;
    expect([view.seats[seat].role, view.legal, view.waitingOn.includes(seat)]).toEqual([
      "gone",
      [],
      false,
    ]);
    expect((await game.send(seat, { type: "wake" })).status).toBe(409);
    expect((await game.finish()).winners).not.toContain(seat);
  });

  test("thumbs are counted among those who remain", async () => {
    const game = await newGame(4);
    await game.toVote();
    await game.move(CLEO, { type: "vote", play: 1, fits: true });
    await game.request(DEV, "/leave", {});
    expect((await game.log()).at(-1)).toMatchObject({ type: "stands", up: 1, down: 0 });
  });

  test("the last player left wins, and a table of bots ends", async () => {
    const [two, withBots] = [await newGame(2), await newGame(1, { bots: 2 })];
    expect((await two.request(ANN, "/leave", {})).body).toMatchObject({
      status: "over",
      winners: [BOB],
    });
    expect((await withBots.request(ANN, "/leave", {})).body).toMatchObject({
      status: "over",
      winners: [],
    });
  });
});

describe("someone who doesn't play", () => {
  test("is skipped after two missed turns, until they come back", async () => {
    const game = await newGame();
    const phone = await withPush(game, ANN);
    for (let missed = 0; missed < 2; missed++) {
      await game.pass(2 * DAY);
      for (const seat of [BOB, CLEO]) await game.move(seat, SKIP);
    }
    expect(await game.view(ANN)).toMatchObject({ waitingOn: [BOB], legal: ["wake"] });
    expect(await roles(game)).toEqual(["away", "player", "player"]);
    await game.pass(MINUTE);
    expect((await phone.titles()).at(-1)).toBe("The game is going on without you");
    await game.move(ANN, { type: "wake" });
    await game.move(BOB, SKIP);
    expect((await game.move(CLEO, SKIP)).waitingOn).toEqual([ANN]);
  });

  test.each([
    ["daily", 2 * DAY],
    ["live", 10 * MINUTE],
  ])("can be removed by a majority, at %s pace, after %i ms", async (pace, wait) => {
    const game = await newGame(3, { pace });
    await game.pass(wait - 1);
    expect((await game.request(BOB, "/ballot", { kind: "remove", target: ANN })).status).toBe(409);
    await game.pass(1);
    expect((await game.ballot(BOB, "remove", ANN)).seats[ANN].role).toBe("player");
    expect((await game.ballot(CLEO, "remove", ANN)).seats[ANN].role).toBe("gone");
  });

  test("can have their seat offered to a newcomer mid-vote, who gets its hand and its vote", async () => {
    const game = await newGame(4);
    await game.pass(2 * DAY);
    const { hand } = (await game.view(ANN)).table;
    await game.play(BOB);
    await game.move(CLEO, { type: "challenge", play: 1 });
    await game.move(BOB, { type: "defend", play: 1, text: "It folds." });
    for (const seat of [BOB, CLEO]) await game.ballot(seat, "offer", ANN);
    const secret = game.secret(ANN);
    expect(await game.join("Gus")).toBe(ANN);
    expect((await request(`/games/${game.id}`, { secret })).status).toBe(410);
    expect(await game.view(ANN)).toMatchObject({ waitingOn: [ANN, CLEO, DEV], table: { hand } });
    const log = (await game.log()).map(({ text }) => text);
    expect([log[1], log.at(-1)]).toEqual([
      "Ann ran out of time and missed a turn.",
      "Gus took over from Ann.",
    ]);
  });

  test("with no turn clock, is removed by those who answer when the rest stay silent", async () => {
    const game = await newGame(3, { pace: "live" });
    await game.pass(10 * MINUTE);
    await game.ballot(BOB, "remove", ANN);
    await game.pass(10 * MINUTE - 1);
    expect((await roles(game))[ANN]).toBe("player");
    await game.pass(1);
    expect((await roles(game))[ANN]).toBe("gone");
  });

  test.each([
    [
      "can be taken back",
      (game) => game.move(ANN, { type: "wake" }),
      { seats: [{ vacant: false }, {}] },
    ],
    [
      "can be taken under its old name",
      (game) => game.join("Ann"),
      { seats: [{ vacant: false }, {}] },
    ],
    ["still judges", (game) => game.play(BOB), { waitingOn: [ANN], table: { open: { play: 1 } } }],
    ["wins nothing", (game) => game.request(BOB, "/leave", {}), { status: "over", winners: [] }],
    [
      "closes when it is removed",
      (game) => game.ballot(BOB, "remove", ANN),
      { seats: [{ vacant: false }, {}] },
    ],
  ])("leaves a seat that, on offer at a table of two, %s", async (_, act, view) => {
    const game = await newGame(2);
    await game.pass(2 * DAY);
    expect((await game.ballot(BOB, "offer", ANN)).seats[ANN].vacant).toBe(true);
    await act(game);
    expect(await game.view()).toMatchObject(view);
  });

  test.each(["pickle", "mean"])("who has left %s can be replaced by a bot", async (name) => {
    const game = await newGame(3, { game: name });
    await game.request(CLEO, "/leave", {});
    for (const seat of [ANN, BOB]) await game.ballot(seat, "bot", CLEO);
    expect(await roles(game)).toEqual(["player", "player", "bot"]);
    await game.playUntil(({ waitingOn }) => waitingOn.includes(CLEO));
    const { version } = await game.view();
    await game.pass(2000);
    expect((await game.view()).version).toBeGreaterThan(version);
  });
});

test("a paused game takes no move, and anyone can resume it", async () => {
  const game = await newGame();
  expect((await game.request(CLEO, "/pause", {})).body).toMatchObject({
    paused: true,
    deadline: null,
    legal: [],
  });
  expect((await game.send(ANN, SKIP)).body.error.message).toMatch("paused");
  await game.request(BOB, "/resume", {});
  await game.move(ANN, SKIP);
});

test("a majority can end the game, with no winner", async () => {
  const game = await newGame();
  expect((await game.ballot(ANN, "end")).status).toBe("playing");
  expect(await game.ballot(CLEO, "end")).toMatchObject({
    status: "over",
    winners: [],
    deadline: null,
    legal: [],
  });
});

describe("a jury", () => {
  async function withJurors(...names) {
    const game = await newGame(2, { options: { jury: true } });
    for (const name of names) {
      const secret = readLink((await game.request(GROUP, "/jury", { name })).body.link).secret;
      const { target } = (await game.view()).ballots[0];
      await game.ballot(ANN, "admit", target);
      expect((await request(`/games/${game.id}`, { secret })).body).toMatchObject({
        you: null,
        jury: "asked",
      });
      await game.ballot(BOB, "admit", target);
      game.secrets.push(secret);
    }
    return game;
  }

  test("needs the option, and every player's yes", async () => {
    expect((await (await newGame(2)).request(GROUP, "/jury", { name: "Jo" })).status).toBe(409);
    const game = await withJurors();
    const { secret } = readLink((await game.request(GROUP, "/jury", { name: "Jo" })).body.link);
    await game.ballot(BOB, "admit", (await game.view()).ballots[0].target, false);
    expect((await request(`/games/${game.id}`, { secret })).status).toBe(410);
  });

  test("has no hand and no turn, is told of challenges, and can outvote the challenger", async () => {
    const game = await withJurors("Jo", "Kit");
    const phone = await withPush(game, 2);
    await game.play(ANN);
    expect(await game.view(2)).toMatchObject({
      legal: [],
      table: { hand: [], toCome: [BOB, ANN] },
    });
    expect((await game.send(2, { type: "challenge", play: 1 })).status).toBe(409);
    await game.move(BOB, { type: "challenge", play: 1 });
    await game.pass(MINUTE);
    expect(await phone.titles()).toEqual([expect.stringMatching(/is challenged$/)]);
    await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
    expect((await game.move(BOB, { type: "vote", play: 1, fits: false })).waitingOn).toEqual([
      2, 3,
    ]);
    for (const seat of [2, 3]) await game.move(seat, { type: "vote", play: 1, fits: true });
    expect((await game.log()).at(-1)).toMatchObject({ type: "stands", up: 2, down: 1 });
  });

  test("doesn't count silent jurors at the deadline", async () => {
    const game = await withJurors("Jo", "Kit");
    await game.toVote();
    await game.move(2, { type: "vote", play: 1, fits: true });
    await game.pass(DAY);
    expect((await game.log()).at(-1)).toMatchObject({ type: "stands", up: 1, down: 1 });
  });

  test("comes along to the rematch", async () => {
    const game = await withJurors("Jo");
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    const next = await game.rematch([BOB, ANN, 2]);
    expect(await next.view(2)).toMatchObject({
      you: 2,
      options: { jury: true },
      table: { handSizes: [5, 5, 0] },
    });
  });
});

test("when one vote is enough for a new link, the old one has an hour to object", async () => {
  const game = await newGame(2, { pace: "live" });
  expect((await game.ballot(ANN, "relink", BOB)).ballots[0].effectiveAt).toBe(Date.now() + HOUR);
  await game.pass(HOUR - 1);
  expect((await game.request(ANN, "/hand-over", { seat: BOB })).status).toBe(409);
  await game.pass(1);
  expect((await game.request(ANN, "/hand-over", { seat: BOB })).status).toBe(200);
});

test("the view lists exactly the ballots that may be opened, and from when", async () => {
  const game = await newGame(3, { pace: "live", bots: 1 });
  await game.request(CLEO, "/leave", {});
  const { proposals } = (await game.view(BOB)).yours;
  const late = Date.now() + 10 * MINUTE;
  expect(proposals.map(({ kind, target, from }) => [kind, target, from])).toEqual([
    ["relink", ANN, 0],
    ...["remove", "offer", "bot"].map((kind) => [kind, ANN, late]),
    ...["offer", "bot"].map((kind) => [kind, CLEO, 0]),
  ]);
  expect(proposals[0]).toMatchObject({ needed: 1, timeToObject: HOUR });
});
