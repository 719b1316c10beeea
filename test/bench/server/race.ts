import { range } from "../../../shared/base/lists.ts";
import { figure, median, printTable } from "../figures.ts";
import { MOVES_A_GAME } from "./sides.ts";

const AT_ONCE = 32;
const ROUNDS = { warmUp: 3, throughput: 5, latency: 30 };

export async function timed(deed) {
  const start = performance.now();
  await deed();
  return performance.now() - start;
}

/** Plays some games side by side. Opening them is not timed. */
async function heat({ server, open }, count) {
  const games = await Promise.all(range(count).map(() => open(server.origin)));
  const times = [];
  const play = async (game) => {
    for (const _ of range(MOVES_A_GAME)) times.push(await timed(game.move));
  };
  const total = await timed(() => Promise.all(games.map(play)));
  for (const game of games) game.close?.();
  return { time: median(times), rate: (1000 * times.length) / total };
}

/** The sides take turns, so that a noisy moment falls on them all. */
async function alternate(sides, rounds, count) {
  const heats = sides.map(() => []);
  for (const _ of range(rounds)) {
    for (const [i, side] of sides.entries()) heats[i].push(await heat(side, count));
  }
  return heats;
}

export async function race(sides) {
  await alternate(sides, ROUNDS.warmUp, AT_ONCE);
  const alone = await alternate(sides, ROUNDS.latency, 1);
  const crowded = await alternate(sides, ROUNDS.throughput, AT_ONCE);
  const times = alone.map((heats) => median(heats.map(({ time }) => time)));
  const rates = crowded.map((heats) => median(heats.map(({ rate }) => rate)));
  printTable([
    ["server", "a move, ms", "ours ÷ this", "moves a second", "ours ÷ this"],
    ...sides.map(({ name }, i) => [
      name,
      figure(times[i], 2),
      figure(times[0] / times[i], 2),
      figure(rates[i]),
      figure(rates[0] / rates[i], 2),
    ]),
  ]);
}
