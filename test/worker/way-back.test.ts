// Getting back by PIN and by mail. asking.test.ts has the other two ways.
import { describe, expect, test } from "vitest";
import { FACES } from "../../shared/base/faces.ts";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, CLEO, DEV, Game, GROUP, newGame, request } from "./client.ts";
import {
  askFor,
  askForMail,
  PIN,
  refusalIn,
  secretIn,
  setPin,
  tryPin,
  vouch,
} from "./locked-out.ts";
import { copyOf, put } from "./operator.ts";
import { PHASES } from "./phases.ts";
import { newDiscord, newInbox, withEmail, withPush } from "./receivers.ts";
import { restore } from "./saving.ts";

const RELEASED = import.meta.glob("../saved/format-[12]/*-{lobby,vote,over,owing,latecomer}.json", {
  eager: true,
  import: "default",
});

const waysBack = async (game, seat) => (await game.view()).seats[seat].waysBack;
const lastEvent = async (game) => (await game.log()).at(-1).text;

describe("a PIN", () => {
  test.each([
    "pickle-lobby",
    "pickle-vote",
    "party-first-step",
    "daily-guessing",
    "mean-asleep",
    "mean-over",
  ])("gives back the same link, and is logged: %s", async (phase) => {
    const game = await PHASES[phase]();
    expect((await setPin(game, BOB)).body.yours.pin).toBe("on");
    expect(secretIn(await tryPin(game, BOB))).toBe(game.secret(BOB));
    expect(await lastEvent(game)).toBe("Bob got back in with their PIN.");
  });

  test.each(["1234", "4321", "0000", "7890", "0987", "1212", "5566"])(
    "can't be %s",
    async (pin) => {
      expect(refusalIn(await setPin(await newGame(), BOB, pin))).toMatch(/^400 .*too easy/);
    },
  );

  test.each(["407", "40711", "4o71", 4071, "٤٠٧١"])(
    "must be four digits, unlike %j",
    async (pin) => {
      expect(refusalIn(await setPin(await newGame(), BOB, pin))).toMatch(/^400 pin must be/);
    },
  );

  test("is locked by five wrong tries in a row, across restarts, until it is set again", async () => {
    const game = await newGame();
    await setPin(game, BOB);
    const phone = await withPush(game, BOB);
    const wrong = async () => refusalIn(await tryPin(game, BOB, "9999"));
    for (const _ of range(4)) await wrong();
    await tryPin(game, BOB);
    await game.pass(0);
    expect(await phone.titles()).toEqual(["Your PIN was used"]);

    expect(await wrong()).toBe(
      "403 That isn’t Bob’s PIN. 4 tries are left, or you can ask to be let in.",
    );
    await game.evict();
    const tries = await Promise.all(range(9).map(wrong));
    expect(tries.filter((said) => said.includes("left"))).toHaveLength(3);
    expect(refusalIn(await tryPin(game, BOB))).toMatch(
      /^409 After five wrong tries.*ask to be let in/,
    );
    await game.pass(30 * MINUTE);
    expect(await phone.titles()).toEqual(["Your PIN has been turned off"]);
    expect([(await waysBack(game, BOB)).pin, await lastEvent(game)]).toEqual([
      "locked",
      "Bob’s PIN was turned off after five wrong tries.",
    ]);
    await setPin(game, BOB);
    expect((await tryPin(game, BOB)).status).toBe(200);
  });

  test("is in no view, log, export or notice, and isn't stored as it was typed", async () => {
    const game = await newGame();
    const [inbox, chat] = [await withEmail(game, BOB), newDiscord()];
    await game.request(ANN, "/webhook", { url: chat.to }, "PUT");
    const answers = [await setPin(game, BOB), await tryPin(game, BOB, "9999")];
    await tryPin(game, BOB);
    await game.pass(MINUTE);
    for (const seat of [ANN, BOB, GROUP])
      for (const path of ["", "/log", "/export", "/notices"])
        answers.push(await game.request(seat, path));
    const { salt, digest } = (await game.record()).seats[BOB].pin;
    const [mails, posts] = [await inbox.take(), await chat.take()];
    expect(mails.map(({ subject }) => subject)).toEqual([
      expect.stringMatching("Your PIN was used"),
    ]);
    const shown = JSON.stringify([
      answers.map(({ body }) => body),
      mails.map(({ text }) => text),
      posts,
    ]);
    expect(shown).not.toMatch(new RegExp(`\\b${PIN}\\b|${salt}|${digest}`));
    expect(JSON.stringify(await game.record())).not.toContain(`"${PIN}"`);
  });

  test("goes when it is removed, the link is replaced or the seat changes hands", async () => {
    const game = await newGame(4);
    for (const seat of [ANN, BOB, DEV]) await setPin(game, seat);
    await game.request(ANN, "/pin", {}, "DELETE");
    game.secrets[BOB] = secretIn(await game.request(BOB, "/link", {}));
    for (const seat of [ANN, BOB])
      expect(refusalIn(await tryPin(game, seat))).toMatch(/^409 .* has no PIN.*Ask to be let in/);
    await game.request(DEV, "/leave", {});
    expect(refusalIn(await tryPin(game, DEV))).toMatch("Dev is no longer in this game. Ask");
    for (const seat of [ANN, BOB]) await game.ballot(seat, "offer", DEV);
    await game.join("Eve");
    expect(refusalIn(await tryPin(game, DEV))).toMatch("changed hands, and is now Eve’s");
    const named = await game.request(GROUP, "/back", { seat: DEV, name: "Dev", pin: PIN });
    expect(refusalIn(named)).toMatch(/^409 That seat is no longer Dev’s. Look/);
  });

  test("is tried only in the newest game, which keeps its count of wrong tries", async () => {
    const game = await PHASES["mean-over"]();
    await setPin(game, BOB);
    for (const _ of range(3)) await tryPin(game, BOB, "9999");
    const next = await game.rematch([BOB]);
    next.groupSecret = (await game.view()).next.groupSecret;
    for (const answer of [
      await tryPin(game, BOB),
      await setPin(game, BOB),
      await askForMail(game, BOB),
    ])
      expect(refusalIn(answer)).toMatch(/^409 The table has gone on/);
    expect(refusalIn(await tryPin(next, 0, "9999"))).toMatch("One try is left");
    expect(secretIn(await tryPin(next, 0))).toBe(next.secret(0));
  });

  test("doesn't bring its player back, or keep the game from being deleted", async () => {
    const game = await newGame();
    await setPin(game, BOB);
    const { expiresAt } = await game.view();
    await game.pass(DAY);
    await tryPin(game, BOB, "9999");
    await askFor(game, BOB);
    expect((await game.view()).expiresAt).toBe(expiresAt);
  });
});

describe("by mail", () => {
  test("the link goes at once to a confirmed address, of which the asker learns nothing", async () => {
    const game = await newGame();
    const inbox = await withEmail(game, BOB);
    await game.request(
      BOB,
      "/notices",
      { quietHours: { from: "00:00", to: "23:00" }, language: "de" },
      "PUT",
    );
    const answer = await askForMail(game, BOB);
    expect([answer.status, answer.body]).toEqual([202, {}]);
    await game.pass(0);
    expect(await inbox.take()).toMatchObject([
      {
        subject: expect.stringMatching(/^Dein Link/),
        text: expect.stringContaining(game.secret(BOB)),
      },
    ]);
    expect(await lastEvent(game)).toMatch("Bob’s link to be emailed");
    expect(JSON.stringify([await game.view(), await game.log()])).not.toMatch("example.com");
  });

  test("once an hour", async () => {
    const game = await newGame();
    const inbox = await withEmail(game, CLEO);
    await askForMail(game, CLEO);
    await game.pass(HOUR - MINUTE);
    const early = await askForMail(game, CLEO);
    expect([refusalIn(early), early.headers.get("Retry-After")]).toEqual([
      expect.stringMatching(/^429 .*Look in your inbox/),
      "60",
    ]);
    await game.pass(MINUTE);
    await askForMail(game, CLEO);
    await game.pass(0);
    expect(await inbox.take()).toHaveLength(2);
  });

  test("is offered only for an address that is confirmed, as soon as it is", async () => {
    const game = await newGame();
    const [watcher, inbox] = [await game.listen(GROUP), newInbox()];
    await game.request(BOB, "/email", { address: inbox.to }, "PUT");
    expect(refusalIn(await askForMail(game, BOB))).toMatch(/^409 Bob has no confirmed/);
    expect(await waysBack(game, BOB)).toEqual({ pin: "off", mail: false, friends: true });
    await withEmail(game, ANN);
    await expect
      .poll(() => watcher.messages.at(-1).view.seats[ANN])
      .toMatchObject({ hasAlerts: true, waysBack: { mail: true } });
  });

  test("goes in a party that is too fast for other mail", async () => {
    const game = await newGame(3, { game: "party", pace: { voteSeconds: 120 } });
    const inbox = await withEmail(game, BOB);
    await askForMail(game, BOB);
    await game.pass(0);
    expect(await inbox.take()).toMatchObject([{ subject: expect.stringMatching(/^Your link/) }]);
  });

  test("a stranger's asking all day leaves the player's turn its mail", async () => {
    const game = await newGame();
    const inbox = await withEmail(game, BOB);
    await game.pass(12 * HOUR);
    for (const _ of range(23)) {
      await askForMail(game, BOB);
      await game.pass(HOUR);
    }
    expect((await inbox.take()).length).toBeLessThanOrEqual(21);
    await game.move(ANN, SKIP);
    await game.pass(MINUTE);
    expect(await inbox.take()).toMatchObject([{ subject: expect.stringMatching(/^Your turn/) }]);
  });
});

test("a PIN, a face and an open request come through a backup and a restore", async () => {
  const game = await newGame();
  await setPin(game, BOB);
  await game.request(BOB, "/face", { face: "🐙" });
  const asked = await askFor(game, CLEO);
  await vouch(game, ANN, asked);
  const copy = await copyOf(game);
  await game.stub.erase();
  expect(await put(game, copy)).toBe("restored");
  expect((await game.view()).seats[BOB].face).toBe("🐙");
  expect(secretIn(await tryPin(game, BOB))).toBe(game.secret(BOB));
  await vouch(game, BOB, asked);
  await game.pass(HOUR);
  expect((await asked.again()).status).toBe(200);
});

test.each(Object.keys(RELEASED))("%s has faces, and its ways back", async (path) => {
  const game = await restore(RELEASED[path]);
  const { seats } = await game.view();
  expect(new Set(seats.map(({ face }) => FACES.indexOf(face))).size).toBe(seats.length);
  const founders = (await game.record()).seats.filter(({ isFounder }) => isFounder);
  expect(seats.length - founders.length).toBe(path.includes("latecomer") ? 1 : 0);
  await setPin(game, ANN);
  expect(secretIn(await tryPin(game, ANN))).toBe(game.secret(ANN));
  const asked = await askFor(game, ANN);
  await vouch(game, ANN, asked);
  expect(secretIn(await asked.again())).toBe(game.secret(ANN));
});

describe("a face", () => {
  test("is nobody else's, at the largest table too, and can be changed for a free one", async () => {
    const game = await newGame(20, { game: "party", bots: 5 });
    await game.request(ANN, "/face", { face: FACES[25] });
    for (const number of range(5)) await game.join(`Late ${number}`);
    const faces = (await game.view()).seats.map(({ face }) => face);
    expect([faces[ANN], new Set(faces).size]).toEqual([FACES[25], 30]);
    const change = async (face) => refusalIn(await game.request(ANN, "/face", { face }));
    expect(await change(faces[BOB])).toBe("409 Bob has that face. Pick another.");
    expect(await change("<b>")).toMatch(/^400 face must be one of the animals/);
  });

  test("stands beside its player's words in a mail", async () => {
    const game = await newGame();
    const inbox = await withEmail(game, BOB);
    await game.request(ANN, "/face", { face: "🐙" });
    await game.play(ANN, { claim: "It folds." });
    await game.pass(MINUTE);
    expect((await inbox.take())[0].html).toMatch(/🐙<\/span> <b[^>]*>Ann/);
  });
});

describe("a link that has stopped says why", () => {
  async function applicant(game) {
    const secret = secretIn(await game.request(GROUP, "/jury", { name: "Jo" }));
    return { secret, target: (await game.view()).ballots[0].target };
  }
  const agree = async (game, kind) => {
    for (const seat of [ANN, BOB]) await game.ballot(seat, kind, CLEO);
    await game.pass(DAY);
  };

  test.each([
    ["from its own menu", {}, (game) => game.request(CLEO, "/link", {})],
    ["players issued a new link", {}, (game) => agree(game, "relink")],
    [
      "gone to someone else",
      {},
      (game) => game.request(CLEO, "/leave", {}).then(() => agree(game, "bot")),
    ],
    ["given up before the deal", { openSeats: 1 }, (game) => game.request(CLEO, "/leave", {})],
    ["players freed", { openSeats: 1 }, (game) => agree(game, "remove")],
  ])("%s", async (cause, details, stop) => {
    const game = await newGame(3, details);
    await stop(game);
    expect(refusalIn(await game.request(CLEO, ""))).toMatch(new RegExp(`^410 .*${cause}`));
  });

  test("a juror was refused, or the game ended first", async () => {
    const game = await newGame(2, { options: { jury: true } });
    const refused = await applicant(game);
    await game.ballot(ANN, "admit", refused.target, false);
    const late = await applicant(game);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
    for (const { secret } of [refused, late])
      expect(refusalIn(await request(`/games/${game.id}`, { secret }))).toMatch(
        /^410 .*not admitted/,
      );
  });
});

test("a seat whose player has never acted can be offered after an hour", async () => {
  const game = await newGame();
  await game.request(BOB, "/chat", { text: "Who is Cleo?" });
  const offer = (seat) => game.request(ANN, "/ballot", { kind: "offer", target: seat });
  expect((await offer(CLEO)).status).toBe(409);
  const proposal = (await game.view(ANN)).yours.proposals.find(({ kind }) => kind === "offer");
  expect(proposal).toMatchObject({ target: CLEO, from: Date.now() + HOUR });
  await game.pass(HOUR);
  expect([(await offer(BOB)).status, (await offer(CLEO)).status]).toEqual([409, 200]);
  await game.ballot(BOB, "offer", CLEO);
  expect(await game.join("Eve")).toBe(CLEO);
});

test("what a player has seen follows them, and ends the passing on of their link", async () => {
  const game = await newGame();
  for (const seat of [ANN, BOB]) await game.ballot(seat, "relink", CLEO);
  await game.pass(DAY);
  const cleo = new Game(game.id, [secretIn(await game.request(ANN, "/hand-over", { seat: CLEO }))]);
  const { logLength, version } = (await game.request(BOB, "/chat", { text: "Sent" })).body;
  const ann = await game.listen(ANN);
  expect((await cleo.view(0)).yours.isLinkAwaited).toBe(true);
  for (const chat of [logLength + 50, 1]) await cleo.request(0, "/seen", { chat, result: true });
  expect(await cleo.view(0)).toMatchObject({
    version,
    yours: { chatReadTo: logLength, isLinkAwaited: false, hasSeenResult: false },
  });
  await expect.poll(() => ann.messages.at(-1).view.yours.handOver).toEqual([]);
});
