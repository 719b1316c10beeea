import { once } from "node:events";
import { range } from "../../../shared/base/lists.ts";
import { HOUR, SECOND } from "../../../shared/base/time.ts";
import { briskMove } from "../../support/players.ts";
import { seeded } from "../../support/random.ts";
import { newMeteredGame, withMeteredSite } from "../cost/metered-site.ts";
import { freeGamesADay } from "../cost/prices.ts";
import { figure, median, printTable } from "../figures.ts";
import { openSocket } from "../socket.ts";

const SIZES = [4, 30];
/** The days before the fifth of weeks 1, 2 and 100. */
const AGES = [4, 11, 697];
/** Before its last days only so many play, or a table of thirty would take long to age. */
const FEW = 4;
const LAST_DAYS = 12;
const SAMPLES = 600;
const DAYS_METERED = 28;
const MAIL_DAILY_CAP = 300;

const random = seeded(1);

function newTable(site, size) {
  const players = range(size).map((seat) => `Player ${seat}`);
  const options = { closesAt: "07:00", timeZone: "Europe/Madrid" };
  return newMeteredGame(site, { game: "daily", players, options });
}

const send = (table, seat, move) => table.ask(seat, "/moves", { id: crypto.randomUUID(), move });

async function act(table, seat) {
  let view = await table.ask(seat, "");
  while (!view.table.choice) view = await send(table, seat, briskMove(view, random));
  return view;
}

/** Tables that are at the same day of different weeks. They share a clock, so the oldest starts first. */
async function tablesOfEachAge(site, size) {
  const tables = [];
  for (let left = AGES.at(-1); left > 0; left--) {
    if (AGES.includes(left)) tables.unshift(await newTable(site, size));
    let view;
    for (const table of tables)
      for (const seat of range(left > LAST_DAYS ? FEW : size)) view = await act(table, seat);
    await tables[0].meter("pass", { ms: view.deadline - view.now });
    for (const table of tables) await table.meter("pass", { ms: 0 });
  }
  return tables;
}

async function compareWeeks(site, size) {
  const tables = await tablesOfEachAge(site, size);
  const times = tables.map(() => ({ view: [], move: [] }));
  for (const sample of range(SAMPLES)) {
    // It keeps each link under its limit of requests a minute.
    await tables[0].meter("pass", { ms: SECOND });
    for (const index of range(tables.length).map((turn) => (turn + sample) % tables.length)) {
      const started = performance.now();
      const { step, hand } = (await tables[index].ask(0, "")).table;
      const viewed = performance.now();
      await send(tables[index], 0, { type: "play", step, card: hand[sample % 7] });
      times[index].view.push(viewed - started);
      times[index].move.push(performance.now() - viewed);
    }
  }
  const stored = await Promise.all(tables.map((table) => table.meter("stored")));
  const row = (name, values) => [
    `${name}, table of ${size}`,
    ...[...values, values[2] / values[0]].map((value) => figure(value, 2)),
  ];
  return [
    row(
      "a view, ms",
      times.map(({ view }) => median(view)),
    ),
    row(
      "a move, ms",
      times.map(({ move }) => median(move)),
    ),
    row(
      "the record, kB",
      stored.map(({ record }) => record / 1000),
    ),
  ];
}

/** Each visits once a day as the page does: a view, a socket, the log for the results, and two moves. */
async function dayOfSix(site) {
  const table = await newTable(site, 6);
  for (const seat of range(6)) await table.turnOnEmail(seat);
  const before = await table.meter("stored");
  await table.meter("usage");
  site.mails.length = 0;
  for (const _ of range(DAYS_METERED)) {
    let view;
    for (const seat of range(6)) {
      await table.meter("pass", { ms: HOUR });
      const { socket } = await openSocket(site.origin, {
        id: table.id,
        secret: table.secrets[seat],
      });
      view = await act(table, seat);
      await table.ask(seat, `/log?after=${Math.max(0, view.logLength - 200)}`);
      socket.close();
      await once(socket, "close");
    }
    await table.meter("pass", { ms: view.deadline - view.now });
  }
  const usage = await table.meter("usage");
  const bytes = (await table.meter("stored")).bytes - before.bytes;
  const total = { ...usage, bytes, mails: site.mails.length, deleted: 0 };
  return Object.fromEntries(Object.entries(total).map(([name, all]) => [name, all / DAYS_METERED]));
}

export function run() {
  return withMeteredSite(async (site) => {
    const day = await dayOfSix(site);
    printTable([
      ["a family of six with email", "in a day"],
      ["mails", figure(day.mails, 1)],
      ["Worker requests", figure(day.requests)],
      ["object requests, alarms included", figure(day.objectRequests)],
      ["rows read", figure(day.read)],
      ["rows written", figure(day.written)],
      ["kB more stored", figure(day.bytes / 1000, 1)],
      ["such tables on the free plan", figure(freeGamesADay(day))],
      ["such tables under the default mail cap", figure(Math.floor(MAIL_DAILY_CAP / day.mails))],
    ]);
    const rows = [];
    for (const size of SIZES) rows.push(...(await compareWeeks(site, size)));
    printTable([["on a week's fifth day", "week 1", "week 2", "week 100", "100 ÷ 1"], ...rows]);
  });
}
