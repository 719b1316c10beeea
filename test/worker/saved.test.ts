import { describe, expect, test, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../shared/base/time.ts";
import { FORMAT } from "../../worker/table/record.ts";
import { ANN, CLEO, newGame } from "./client.ts";
import { PHASES } from "./phases.ts";
import { receiver } from "./receivers.ts";
import { restore, save } from "./saving.ts";

const SAVED = import.meta.glob("../saved/*/*.json", { eager: true, import: "default" });

// A missing file is written, except in CI, where it fails. One that exists is never made again.
test.each(Object.keys(PHASES))("the current format has a saved game for: %s", async (phase) => {
  const path = `../saved/format-${FORMAT}/${phase}.json`;
  const saved = SAVED[path] ?? (await save(await PHASES[phase]()));
  await expect(`${JSON.stringify(saved)}\n`).toMatchFileSnapshot(path);
});

describe("stored games", () => {
  test.each(Object.keys(SAVED))("%s opens whole, and can be finished", async (path) => {
    const saved = SAVED[path];
    const game = await restore(saved);
    for (const [seat, { news, legal, ...view }] of saved.views.entries()) {
      // Later releases may add fields and moves, and reword the news.
      const now = await game.view(seat);
      expect(now).toMatchObject({ ...view, news: news.map(({ n }) => ({ n })) });
      expect(now.legal.filter((type) => type !== "withdraw" || legal.includes(type))).toEqual(
        legal,
      );
    }
    for (const [seat, id] of saved.rows.moves.slice(0, 1)) {
      const repeated = await game.send(seat, {}, JSON.parse(id));
      expect(repeated.body.version).toBe(saved.views[0].version);
    }
    const [{ status, paused }] = saved.views;
    if (status === "lobby" || paused) await game.request(ANN, paused ? "/resume" : "/start", {});
    expect((await game.finish()).winners).not.toEqual([]);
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
