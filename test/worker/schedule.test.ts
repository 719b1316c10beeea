import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, CLEO, newGame, START, skip } from "./client.ts";
import { withPush } from "./receivers.ts";

const verdicts = async (game) => (await game.log()).filter(({ how }) => how);

describe("a vote's deadline", () => {
  test("is settled by the alarm with the object evicted, once however often it runs", async () => {
    const game = await newGame();
    const { deadline } = await game.toVote();
    expect([deadline, await game.alarm()]).toEqual([START + DAY, START + DAY]);
    await game.evict();
    skip(DAY);
    await game.runAlarm();
    expect((await game.record()).state.open).toBeNull();
    await game.runAlarm();
    expect(await verdicts(game)).toMatchObject([{ type: "falls", timedOut: true }]);
    expect(await game.alarm()).toBe(START + 3 * DAY);
  });

  test("decides against a late vote when the alarm is late too", async () => {
    const game = await newGame();
    await game.toVote();
    skip(DAY);
    const { status, body } = await game.send(CLEO, { type: "vote", play: 1, fits: true });
    expect([status, body.view.table.open]).toEqual([409, null]);
    expect(await verdicts(game)).toMatchObject([{ type: "falls" }]);
  });

  test("is not settled by an early alarm, which is set again", async () => {
    const game = await newGame();
    await game.toVote();
    skip(DAY - 1);
    await game.runAlarm();
    expect([await verdicts(game), await game.alarm()]).toEqual([[], START + DAY]);
  });
});

test("an outage costs one turn, and the next clock starts when it is over", async () => {
  const game = await newGame();
  skip(20 * DAY);
  expect(await game.view()).toMatchObject({ waitingOn: [BOB], deadline: START + 22 * DAY });
});

test("an alarm that fails is set again, and its log quotes nothing", async () => {
  const game = await newGame();
  await game.inside(({ sql }) => void sql.exec("UPDATE sheet SET json = ?", game.secret(ANN)));
  await game.evict();
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  await game.runAlarm();
  expect(await game.alarm()).toBe(START + 5 * MINUTE);
  expect(logged.mock.calls.join()).toMatch(/^SyntaxError during an alarm/);
  expect(logged.mock.calls.join()).not.toContain(game.secret(ANN).slice(0, 8));
  logged.mockRestore();
});

describe("sleep", () => {
  async function sleeping() {
    const game = await newGame();
    await game.pass(30 * DAY);
    return game;
  }

  test("comes when everyone has missed a turn, and then only the last week is scheduled", async () => {
    const game = await sleeping();
    const view = await game.view(BOB);
    expect(view).toMatchObject({ asleep: true, deadline: null, waitingOn: [ANN] });
    expect(view.legal).toContain("wake");
    expect((await game.log()).map(({ type }) => type)).toEqual([
      "deal",
      "timeout",
      "timeout",
      "timeout",
      "sleep",
    ]);
    expect(await game.alarm()).toBe(START + 173 * DAY);
  });

  test("is put off by anyone acting", async () => {
    const game = await newGame();
    await game.pass(4 * DAY);
    await game.play(ANN, { early: true });
    await game.move(ANN, { type: "cancel" });
    await game.pass(5 * DAY);
    expect((await game.view()).asleep).toBe(false);
  });

  test.each([
    ["wake", CLEO, { type: "wake" }, ANN],
    ["an early move", CLEO, { ...SKIP, early: true }, ANN],
    ["the awaited move", ANN, SKIP, BOB],
  ])("ends with %s, and a whole turn's time", async (_, seat, move, next) => {
    const game = await sleeping();
    const view = await game.move(seat, move);
    expect(view).toMatchObject({ asleep: false, waitingOn: [next], deadline: START + 32 * DAY });
  });

  test("goes on after a refused move", async () => {
    const game = await sleeping();
    expect((await game.send(BOB, SKIP)).body.view.asleep).toBe(true);
  });
});

describe("expiry", () => {
  test("comes 180 days after the last move, and leaves nothing", async () => {
    const game = await newGame(2, { pace: "live" });
    await game.pass(100 * DAY);
    await game.move(ANN, SKIP);
    await game.pass(180 * DAY - HOUR);
    const { closed } = await game.listen(BOB);
    expect((await game.view()).expiresAt).toBe(START + 280 * DAY);
    await game.pass(HOUR);
    expect([await game.dump(), await game.alarm(), await closed]).toEqual([{}, null, 4404]);
    expect((await game.request(ANN, "")).status).toBe(404);
  });

  test("waits a whole week after its warning, however far the clock jumps", async () => {
    const game = await newGame(2, { pace: "live" });
    const phone = await withPush(game, BOB);
    skip(200 * DAY);
    expect((await game.view()).expiresAt).toBe(START + 207 * DAY);
    await game.pass(7 * DAY - 1);
    expect(await phone.titles()).toEqual(["This game will soon be deleted"]);
    skip(1);
    expect([(await game.send(ANN, SKIP)).status, await game.dump()]).toEqual([404, {}]);
  });
});

test("when a clock that was 200 days ahead is put right, bots and deadlines follow it", async () => {
  const game = await newGame(2, { bots: 1 });
  skip(200 * DAY);
  await game.move(BOB, SKIP);
  vi.setSystemTime(START + HOUR);
  const { version, deadline, expiresAt } = await game.view();
  expect([deadline, expiresAt]).toEqual([Date.now() + 2 * DAY, Date.now() + 180 * DAY]);
  await game.pass(MINUTE);
  expect((await game.view()).version).toBeGreaterThan(version);
});
