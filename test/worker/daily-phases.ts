import { DAY } from "../../shared/base/time.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { ANN, BOB, CLEO, newGame } from "./client.ts";

export const AT_SEVEN = { closesAt: "07:00", timeZone: "Europe/Madrid" };

export const newDaily = (players, options) =>
  newGame(players, { game: "daily", options: { ...AT_SEVEN, ...options } });

export const endDay = async (game) => game.pass((await game.view()).deadline - Date.now());

/** These seats judge and play. */
export async function act(game, ...seats) {
  const random = seeded(1);
  for (const seat of seats) {
    let view = await game.view(seat);
    while (!view.table.choice) view = await game.move(seat, briskMove(view, random));
  }
}

export async function playDays(game, count, ...seats) {
  for (let day = 0; day < count; day++) {
    await act(game, ...seats);
    await endDay(game);
  }
}

/** It has no winner, so its players end it. */
export async function endByBallot(game) {
  if ((await game.view()).asleep) await game.move(ANN, { type: "wake" });
  const seats = [...game.secrets.keys()];
  await playDays(game, 2, ...seats);
  for (const seat of seats) await game.request(seat, "/ballot", { kind: "end" });
  await game.pass(3 * DAY);
  return game.view();
}

function daily(players, reach) {
  return async () => {
    const game = await newDaily(players);
    await reach(game);
    return game;
  };
}

const reaching = (step) => (game) => game.playUntil(({ table }) => table.step === step);

export const DAILY_PHASES = {
  "daily-first-day": daily(1, async (game) => {
    await game.move(ANN, { type: "play", step: 1, blank: "Teapot", claim: "It pours." });
    await game.join("Bob");
  }),
  "daily-guessing": daily(2, async (game) => {
    await reaching(3)(game);
    await act(game, BOB);
  }),
  "daily-voting-across-a-week": daily(4, async (game) => {
    await reaching(8)(game);
    await act(game, CLEO);
  }),
  "daily-poster-with-a-ballot": daily(3, async (game) => {
    await reaching(9)(game);
    for (const seat of [ANN, BOB]) await game.ballot(seat, "end");
  }),
  "daily-asleep": daily(2, (game) => game.pass(5 * DAY)),
  "daily-ended": daily(2, endByBallot),
};
