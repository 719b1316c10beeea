import { range } from "../../../shared/base/lists.ts";
import { figure, median, printTable } from "../figures.ts";
import { timed } from "./race.ts";
import { openOurs } from "./sides.ts";

const USUAL_EVENTS = 300;
const SAMPLES = 150;

async function gameWithLog(origin, events) {
  const game = await openOurs(origin);
  // A skipped turn is one event in a row of its own, so no log of this length has more rows.
  for (const _ of range(events)) await game.skip();
  return game;
}

export async function compareLogs(origin) {
  const lengths = [USUAL_EVENTS, 10 * USUAL_EVENTS];
  const games = await Promise.all(lengths.map((events) => gameWithLog(origin, events)));
  async function compare(name, deed) {
    const times = games.map(() => []);
    for (const _ of range(SAMPLES)) {
      for (const [i, game] of games.entries()) times[i].push(await timed(() => deed(game)));
    }
    const [usual, long] = times.map(median);
    return [name, ...[usual, long, long / usual].map((value) => figure(value, 2))];
  }
  printTable([
    ["log length", ...lengths.map((events) => `${figure(events)} events`), "ratio"],
    await compare("a view, ms", (game) => game.view(0)),
    await compare("a move, ms", (game) => game.skip()),
  ]);
}
