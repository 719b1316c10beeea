import { chromium } from "playwright-core";
import { ensureBrowser } from "../../../scripts/setup/browser.ts";
import { range } from "../../../shared/base/lists.ts";
import { GAMES } from "../../../shared/games/list.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { figure, median, printTable } from "../figures.ts";
import { serving } from "../serving.ts";
import { coldLoad } from "./cold-load.ts";
import { floorLink, serverWithFloor } from "./floor.ts";
import { peerClientSize } from "./peer-client.ts";

const LOADS = 9;

/** The link of the second player on their first turn, which opens on the hand. */
async function turnLink(server, name) {
  const game = await server.newGame({ game: name });
  await game.playUntil(({ waitingOn }) => waitingOn.includes(1));
  return game.links[1];
}

async function loadEachPage(server) {
  const links = await Promise.all(Object.keys(GAMES).map((name) => turnLink(server, name)));
  links.push(floorLink(links[0]));
  const loads = links.map(() => []);
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    for (const _ of range(LOADS)) {
      for (const [i, link] of links.entries()) loads[i].push(await coldLoad(browser, link));
    }
  } finally {
    await browser.close();
  }
  return loads;
}

export async function run() {
  const server = serverWithFloor();
  const pages = await serving([server], () => loadEachPage(server));
  const floor = median(pages.at(-1).map((load) => load.handAt));
  const most = (values) => Math.max(...values);
  const row = (name, value, summary, digits) => [
    name,
    ...pages.map((loads) => figure(summary(loads.map(value)), digits)),
  ];
  printTable([
    ["a cold link", ...Object.keys(GAMES).map((name) => TITLES[name]), "floor", "boardgame.io"],
    [
      ...row("kB of files, gzipped", (load) => load.gzipped / 1000, most, 1),
      figure((await peerClientSize()) / 1000, 1),
    ],
    [...row("kB on the link", (load) => load.carried / 1000, median, 1), ""],
    [...row("requests", (load) => load.requests, most), ""],
    [...row("ms to the hand, median", (load) => load.handAt, median), ""],
    [...row("times the floor", (load) => load.handAt / floor, median, 2), ""],
    [...row("ms to the hand, slowest", (load) => load.handAt, most), ""],
    [...row("layout shift, largest", (load) => load.shift, most, 3), ""],
  ]);
}
