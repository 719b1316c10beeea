import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { FORMAT } from "../../worker/table/record.ts";
import REMATCHES from "../saved/format-2-rematches.json";
import { ANN, BOB, CLEO, newGame } from "./client.ts";
import { endByBallot } from "./daily-phases.ts";
import { PHASES } from "./phases.ts";
import { receiver } from "./receivers.ts";
import { fieldsIn, restore, save } from "./saving.ts";

const SAVED = import.meta.glob("../saved/*/*.json", { eager: true, import: "default" });

/** Not those within the state, which depend on the deal. */
const fieldsOf = ({ rows }) =>
  fieldsIn(JSON.parse(rows.sheet[0][1])).filter((path) => !/^state\.\w+\./.test(path));

// A missing file is written, except in CI, where it fails. One that exists is never made again.
test.each(Object.keys(PHASES))("a saved game has every field stored now: %s", async (phase) => {
  const path = `../saved/format-${FORMAT}/${phase}.json`;
  const fresh = await save(await PHASES[phase]());
  if (!SAVED[path]) return expect(`${JSON.stringify(fresh)}\n`).toMatchFileSnapshot(path);
  const current = Object.keys(SAVED).filter((other) => other.includes(`format-${FORMAT}/`));
  const saved = new Set(current.flatMap((other) => fieldsOf(SAVED[other])));
  expect(fieldsOf(fresh).filter((field) => !saved.has(field))).toEqual([]);
});

describe("stored games", () => {
  test.each(Object.keys(SAVED))("%s opens whole, and can be finished", async (path) => {
    const saved = SAVED[path];
    const game = await restore(saved);
    for (const [seat, { news, legal, ...view }] of saved.views.entries()) {
      // Later releases may add fields and moves, and reword the news.
      const now = await game.view(seat);
      // A latecomer used to have a vote at once.
      if (/format-2.*latecomer/.test(path)) {
        delete view.yours.proposals;
        view.ballots = view.ballots.map(({ voters, needed, ...ballot }) => ballot);
      }
      expect(now).toMatchObject({ ...view, news: news.map(({ n }) => ({ n })) });
      expect(now.legal.filter((type) => type !== "withdraw" || legal.includes(type))).toEqual(
        legal,
      );
    }
    for (const [seat, id] of saved.rows.moves.slice(0, 1)) {
      const repeated = await game.send(seat, {}, JSON.parse(id));
      expect(repeated.body.version).toBe(saved.views[0].version);
    }
    const [{ status, paused, isEndless }] = saved.views;
    if (isEndless)
      return expect((status === "over" ? await game.view() : await endByBallot(game)).status).toBe(
        "over",
      );
    if (status === "lobby" || paused) await game.request(ANN, paused ? "/resume" : "/start", {});
    expect((await game.finish()).winners).not.toEqual([]);
  });

  test("a link leads along a chain of rematches, which keeps its wins, colours and language", async () => {
    const games = [];
    for (const saved of REMATCHES) games.push(await restore(saved));
    const second = await games[0].rematch([BOB]);
    const third = await second.rematch([0]);
    expect([second.id, third.id]).toEqual([games[1].id, games[2].id]);
    const { you, seats, series, yours } = await third.view(0);
    expect([seats[you], yours.language]).toMatchObject([{ name: "Bob", colour: BOB }, "fr"]);
    expect(series).toEqual(REMATCHES[2].views[0].series);
    expect((await games[2].finish()).series.games).toBe(3);
  });

  test("an upgraded record has the same fields as a new one", async () => {
    const namesOf = async (game) => {
      await game.view();
      const { seats, notices, ...record } = await game.record();
      const { destinations, ...contact } = notices[seats[BOB].secret];
      return [record, seats[BOB], contact, destinations.email, destinations.push].map((part) =>
        Object.keys(part).sort(),
      );
    };
    const fresh = await namesOf(await PHASES["pickle-notices-pending"]());
    for (const format of [1, 2]) {
      const saved = SAVED[`../saved/format-${format}/pickle-notices-pending.json`];
      expect(await namesOf(await restore(saved))).toEqual(fresh);
    }
  });

  test("a challenge from the first release can be withdrawn, onto the card's own clock", async () => {
    const saved = SAVED["../saved/format-1/pickle-defence.json"];
    const game = await restore(saved);
    const view = await game.move(CLEO, { type: "withdraw", play: 1 });
    expect([view.table.open.phase, view.deadline]).toEqual(["unchallenged", saved.at + HOUR]);
  });

  test("notices that were pending when it was stored are sent", async () => {
    const saved = SAVED["../saved/format-1/pickle-notices-pending.json"];
    const chat = receiver(JSON.parse(saved.rows.sheet[0][1]).webhook.url);
    await chat.take();
    const game = await restore(saved);
    await game.inside((storage) => storage.setAlarm(Date.now()));
    await game.pass(MINUTE);
    expect((await chat.take())[0].content).toMatch("Ann put");
  });

  test("a game from a newer format is refused, and left untouched", async () => {
    const game = await newGame();
    await game.rewrite((record) => record.format++);
    const before = await game.dump();
    vi.setSystemTime(Date.now() + 200 * DAY);
    await game.runAlarm();
    const { status, body } = await game.request(ANN, "");
    expect([status, body.error.code]).toEqual([503, "newer_format"]);
    expect(await game.dump()).toEqual(before);
  });
});
