import { range } from "../../../shared/base/lists.ts";
import { figure, median, printTable } from "../figures.ts";
import { MIXED } from "../habits.ts";
import { daysToFinishMean } from "./mean.ts";
import { daysToFinishAParty } from "./party.ts";
import { EveryoneAnswers, NoJudging, Simulation } from "./simulations.ts";

const GAMES = 500;
const PLAYERS = [2, 3, 4, 5, 6];

function medianDays(Kind, players, ahead, options) {
  const seeds = range(GAMES).map((game) => players * GAMES + game);
  return median(seeds.map((seed) => new Kind({ players, options, ahead, seed }).daysToFinish()));
}

export function run() {
  const row = (name, values, digits) => [name, ...values.map((value) => figure(value, digits))];
  const days = (Kind, ahead, options) =>
    PLAYERS.map((players) => medianDays(Kind, players, ahead, options));
  const ratio = (ours, theirs) => ours.map((value, i) => value / theirs[i]);

  const unjudged = days(NoJudging, "nothing");
  const waiting = days(EveryoneAnswers, "nothing");
  const passes = days(Simulation, "passes");
  const always = days(Simulation, "everything");
  printTable([
    ["simulated players", ...PLAYERS],
    row("no judging, days", unjudged, 1),
    row("everyone answers, days", waiting, 1),
    row("early passes only ÷ no judging", ratio(passes, unjudged), 2),
    row("early moves always ÷ no judging", ratio(always, unjudged), 2),
    row("early moves always ÷ everyone answers", ratio(always, waiting), 2),
  ]);
  printTable([
    ["simulated players", ...PLAYERS],
    row("quick game, days", days(Simulation, "passes", { rowsToWin: 2 }), 1),
    row("five rounds, days", days(Simulation, "passes", { fiveRounds: true }), 1),
    row("full game, days", passes, 1),
  ]);

  const tables = [...PLAYERS, 7, 8];
  const meanDays = (handSize) =>
    tables.map((players) =>
      median(
        range(GAMES).map((game) =>
          daysToFinishMean({ players, handSize, seed: players * GAMES + game }),
        ),
      ),
    );
  printTable([
    ["simulated players", ...tables],
    ...[3, 5, 8].map((size) => row(`MEAN! with hands of ${size}, days`, meanDays(size), 1)),
  ]);

  const ofSeeds = (daysOf) => median(range(GAMES).map(daysOf));
  const classic = (options) => (habits) =>
    ofSeeds((seed) =>
      new Simulation({ players: 4, options, ahead: "passes", seed, habits }).daysToFinish(),
    );
  const party = (players) => (habits) =>
    ofSeeds((seed) => daysToFinishAParty({ players, seed, habits }));
  const both = (name, daysAt) => row(name, [daysAt(), daysAt(MIXED)], 1);
  printTable([
    ["days", "keen", "mixed"],
    both("In a Pickle, full game of four", classic({})),
    both("In a Pickle, quick game of four", classic({ rowsToWin: 2 })),
    ...[4, 12, 24].map((players) => both(`Pickle Party of ${players}`, party(players))),
  ]);
}
