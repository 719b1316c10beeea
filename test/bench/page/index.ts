import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { Failure } from "../../../bin/programs.js";
import { ensureBrowser, headlessShellOf } from "../../../scripts/setup/browser.ts";
import { range } from "../../../shared/base/lists.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { Server } from "../../support/server.ts";
import { figure, median, printTable } from "../figures.ts";
import { serving } from "../serving.ts";
import { floorLink, serverWithFloor } from "./floor.ts";
import { coldLoad } from "./loads.ts";
import { peerClientSize } from "./peer-client.ts";
import { repeatInTurns } from "./repeat.ts";
import { slowLineTo } from "./slow-line.ts";

const GAMES = Object.keys(TITLES);

function roundsAsked() {
  const rounds = Number(process.env.ROUNDS ?? 15);
  if (Number.isInteger(rounds) && rounds > 0) return rounds;
  throw new Failure("ROUNDS must be a whole number, from 1 up.");
}

/** Another checkout's build, served by its own command. */
function serverIn(checkout) {
  if (!existsSync(join(checkout, "dist/web/index.html")))
    throw new Failure(`AGAINST names no built checkout. Run npm run build in ${checkout}.`);
  return new Server({ command: [process.execPath, join(checkout, "bin/pickle-post.js")] });
}

/** The link of the second player on their first turn, which opens on the hand. */
async function turnLink(server, name) {
  const game = await server.newGame({ game: name });
  const { table } = await game.playUntil(({ waitingOn }) => waitingOn.includes(1));
  // A later visit would open on the card to judge.
  if (table.open) await game.move(1, { type: "vote", play: table.open.play, fits: true });
  return game.links[1];
}

/** The tests' browser, without their flags, which turn off its optimising compilers. */
function browserPath() {
  const full = ensureBrowser();
  return headlessShellOf(full) || full;
}

/** Each round deals afresh, since some cards take longer to draw than others. */
async function loadInTurns(pages, rounds) {
  const browser = await chromium.launch({ executablePath: browserPath() });
  try {
    // A browser's first page is slower than the rest.
    await coldLoad(browser, await pages[0].newLink());
    for (const round of range(rounds)) {
      for (const { newLink, loads } of round % 2 ? pages.toReversed() : pages)
        loads.push(await coldLoad(browser, await newLink()));
    }
  } finally {
    await browser.close();
  }
}

const most = (values) => Math.max(...values);
const timeOf = ({ loads }) => median(loads.map((load) => load.handAt));
const cells = (pages, value, summary, digits) =>
  pages.map(({ loads }) => figure(summary(loads.map(value)), digits));
const sizes = (pages) => cells(pages, (load) => load.gzipped / 1000, most, 1);

async function printOurs(pages) {
  const floor = timeOf(pages.at(-1));
  const row = (name, ...how) => [name, ...cells(pages, ...how), ""];
  printTable([
    ["a cold link", ...Object.values(TITLES), "floor", "boardgame.io"],
    ["kB of files, gzipped", ...sizes(pages), figure((await peerClientSize()) / 1000, 1)],
    row("kB on the link", (load) => load.carried / 1000, median, 1),
    row("requests", (load) => load.requests, most),
    row("ms to the hand, median", (load) => load.handAt, median),
    row("times the floor", (load) => load.handAt / floor, median, 2),
    row("ms to the hand, slowest", (load) => load.handAt, most),
    row("layout shift, largest", (load) => load.shift, most, 3),
  ]);
}

function printTheirs(theirs, ours) {
  const oursOf = ({ game }) => ours.find((page) => page.game === game);
  printTable([
    ["the other checkout", ...theirs.map(({ game }) => TITLES[game])],
    ["kB of files, gzipped", ...sizes(theirs)],
    ["ms to the hand, median", ...theirs.map((page) => figure(timeOf(page)))],
    ["ours ÷ this", ...theirs.map((page) => figure(timeOf(oursOf(page)) / timeOf(page), 3))],
  ]);
}

/** A page for each game that a server has. */
async function pagesOf(server, through = (link) => link) {
  const pages = [];
  for (const game of GAMES) {
    const newLink = async () => through(await turnLink(server, game));
    if (await server.newGame({ game }).catch(() => false)) pages.push({ game, newLink, loads: [] });
  }
  return pages;
}

function floorFor([first]) {
  return { newLink: async () => floorLink(await first.newLink()), loads: [], isFloor: true };
}

async function compareCold([server, other], rounds) {
  const [ours, theirs] = [await pagesOf(server), other ? await pagesOf(other) : []];
  const floor = floorFor(ours);
  // A game's two sides follow each other, so that a busy moment slows both.
  const pages = ours.flatMap((page) => [page, ...theirs.filter(({ game }) => game === page.game)]);
  await loadInTurns([...pages, floor], rounds);
  await printOurs([...ours, floor]);
  if (other) printTheirs(theirs, ours);
}

async function compareRepeats([server, other], rounds) {
  const ours = await pagesOf(server, await slowLineTo(server));
  const theirs = other ? (await pagesOf(other, await slowLineTo(other))).slice(0, 1) : [];
  const pages = [...theirs, ...ours, floorFor(ours)];
  await repeatInTurns(browserPath(), pages, rounds);
  const floor = timeOf(pages.at(-1));
  const row = (name, ...how) => [name, ...cells(pages, ...how)];
  printTable([
    [
      "a repeat visit",
      ...theirs.map(() => "the other checkout's In a Pickle"),
      ...Object.values(TITLES),
      "floor",
    ],
    row("ms to the fresh hand, median", (load) => load.handAt, median),
    row("times the floor", (load) => load.handAt / floor, median, 2),
    row("ms until the view has come", (load) => viewIn(load).responseEnd, median),
    row("ms from then to the hand", (load) => load.handAt - viewIn(load).responseEnd, median),
  ]);
}

const viewIn = ({ fetched }) => fetched.find(({ name }) => name.includes("/api/"));

export async function run() {
  const rounds = roundsAsked();
  const other = process.env.AGAINST ? [serverIn(resolve(process.env.AGAINST))] : [];
  const servers = [serverWithFloor(), ...other];
  await serving(servers, async () => {
    await compareCold(servers, rounds);
    await compareRepeats(servers, rounds);
  });
}
