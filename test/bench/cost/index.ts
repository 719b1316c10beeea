import { range } from "../../../shared/base/lists.ts";
import { figure, printTable, sum } from "../figures.ts";
import { withMeteredSite } from "./metered-site.ts";
import { dollarsForAMillion, freeGamesADay } from "./prices.ts";
import { playWholeGame } from "./whole-game.ts";

const GAMES = 12;
const KINDS = {
  "In a Pickle": { game: "pickle" },
  "with email": { game: "pickle", email: true },
  "MEAN! with email": { game: "mean", email: true },
  "Pickle Party with email": { game: "party", email: true },
};

async function averageGame(site, kind) {
  const games = [];
  for (const seed of range(GAMES)) games.push(await playWholeGame(site, kind, seed));
  const all = (name) => games.map((game) => game[name]);
  const means = Object.keys(games[0]).map((name) => [name, sum(all(name)) / GAMES]);
  return { ...Object.fromEntries(means), mostInAMove: Math.max(...all("mostInAMove")) };
}

export async function run() {
  const games = [];
  await withMeteredSite(async (site) => {
    for (const kind of Object.values(KINDS)) games.push(await averageGame(site, kind));
  });
  const row = (name, value, digits) => [name, ...games.map((game) => figure(value(game), digits))];
  printTable([
    ["one game of four simulated players", ...Object.keys(KINDS)],
    row("moves", (game) => game.moves),
    row("events", (game) => game.events),
    row("mails", (game) => game.mails),
    row("Worker requests", (game) => game.requests),
    row("object requests, alarms included", (game) => game.objectRequests),
    row("rows read", (game) => game.read),
    row("rows written", (game) => game.written),
    row("rows deleted at expiry", (game) => game.deleted),
    row("kB stored", (game) => game.bytes / 1000),
    row("most rows written in a move's request", (game) => game.mostInAMove),
    row("rows written ÷ moves", (game) => game.written / game.moves, 1),
    row("rows written or deleted ÷ moves", (game) => (game.written + game.deleted) / game.moves, 1),
    row("games a day on the free plan", freeGamesADay),
    row("a million games a month, $", dollarsForAMillion),
  ]);
}
