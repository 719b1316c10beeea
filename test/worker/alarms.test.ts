import { describe, expect, test } from "vitest";
import { DAY, HOUR, SECOND } from "../../shared/base/time.ts";
import { SKIP } from "../support/players.ts";
import { ANN, GROUP, newGame, START, skip } from "./client.ts";

async function botToMove() {
  const game = await newGame(1, { bots: 1, pace: "live" });
  await game.move(ANN, SKIP);
  return game;
}

const LOOKS = {
  "a view": (game) => game.view(GROUP),
  "a refused request": (game) => game.request(ANN, "/start", {}),
  "a socket": (game) => game.listen(ANN),
  "the command": (game) => game.stub.wake(),
};

describe.each(Object.keys(LOOKS))("%s", (look) => {
  test.each([true, false])("sets a missing alarm (object restarted: %s)", async (restarts) => {
    const game = await botToMove();
    await game.loseAlarm();
    if (restarts) await game.evict();
    await LOOKS[look](game);
    await game.pass(5 * SECOND);
    expect((await game.view()).waitingOn).toContain(ANN);
  });

  test("sets an alarm again that is long past and has not rung", async () => {
    const game = await botToMove();
    skip(49 * HOUR);
    await game.evict();
    await LOOKS[look](game);
    expect(await game.alarm()).toBe(Date.now());
  });
});

test("the command learns when a game is next due, and that an unknown one never is", async () => {
  const game = await newGame();
  expect(await game.stub.wake()).toBe(START + 2 * DAY);
  game.id = "aaaaaaaaaaaa";
  expect([await game.stub.wake(), await game.dump()]).toEqual([null, {}]);
});
