import { setTimeout as sleep } from "node:timers/promises";
import { readLink } from "../../../shared/api/link.ts";
import { range } from "../../../shared/base/lists.ts";
import { seeded } from "../../support/random.ts";
import { call } from "../client.ts";
import { figure, median, printTable, sum } from "../figures.ts";
import { partyPlayers } from "../habits.ts";
import { openSocket } from "../socket.ts";

const SIZES = [4, 30];
const PARTIES = 7;

/** Everyone, with a socket open, acts at the same instant in each step. */
async function playParty(origin, size) {
  const moveFor = partyPlayers(seeded(size));
  const players = range(size).map((seat) => `Player ${seat}`);
  const { id, seats } = await call(origin, "/games", { body: { game: "party", players } });
  const links = seats.map(({ link }) => readLink(link));
  const sockets = await Promise.all(links.map((link) => openSocket(origin, link)));
  const total = { moves: 0, ms: 0, refused: 0, slowest: 0 };

  async function takeStep({ secret }, seat) {
    let view = sockets[seat].views.at(-1);
    const { step } = view.table;
    for (let move = moveFor(view); move?.step === step; move = moveFor(view)) {
      const body = { id: crypto.randomUUID(), move };
      total.moves++;
      view = await call(origin, `/games/${id}/moves`, { secret, body }).catch(() => null);
      if (!view) return total.refused++;
    }
  }

  const latest = () => sockets.map(({ views }) => views.at(-1));
  for (const step of range(7)) {
    const started = performance.now();
    await Promise.all(links.map(takeStep));
    const ms = performance.now() - started;
    Object.assign(total, { ms: total.ms + ms, slowest: Math.max(total.slowest, ms) });
    const hasHeard = ({ status, table }) => status === "over" || table.step > step + 1;
    for (let waited = 0; waited < 100 && !latest().every(hasHeard); waited++) await sleep(20);
  }
  const behind = latest().filter(({ status }) => status !== "over").length;
  for (const { socket } of sockets) socket.close();
  return { ...total, behind };
}

export async function compareParties(origin) {
  const runs = SIZES.map(() => []);
  for (const _ of range(PARTIES)) {
    for (const [index, size] of SIZES.entries()) runs[index].push(await playParty(origin, size));
  }
  const costs = runs.map((all) => median(all.map(({ ms, moves }) => ms / moves)));
  const row = (name, value, digits) => [
    name,
    ...runs.map((all, index) => figure(value(all, index), digits)),
  ];
  printTable([
    ["a party, all acting at once", ...SIZES.map((size) => `${size} sockets`)],
    row("ms a move", (_, index) => costs[index], 2),
    row("times a table of four", (_, index) => costs[index] / costs[0], 2),
    row("ms for a game's slowest step", (all) => median(all.map(({ slowest }) => slowest))),
    row("moves refused", (all) => sum(all.map(({ refused }) => refused))),
    row("sockets left behind", (all) => sum(all.map(({ behind }) => behind))),
  ]);
}
