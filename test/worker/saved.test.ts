import { describe, expect, test, vi } from "vitest";
import { DAY, MINUTE } from "../../shared/pace.ts";
import { FORMAT } from "../../worker/table/sheet.ts";
import { ANN, Game, newGame } from "./client.ts";
import { PHASES } from "./phases.ts";
import { receiver } from "./receivers.ts";

const SAVED = import.meta.glob("../saved/*/*.json", { eager: true, import: "default" });

// A missing file is written, except in CI, where it fails. One that exists is never made again.
test.each(Object.keys(PHASES))("the current format has a saved game for: %s", async (phase) => {
  const path = `../saved/format-${FORMAT}/${phase}.json`;
  const saved = SAVED[path] ?? (await save(await PHASES[phase]()));
  await expect(`${JSON.stringify(saved)}\n`).toMatchFileSnapshot(path);
});

async function save(game) {
  const { id, secrets, groupSecret } = game;
  const views = await Promise.all(secrets.map((_, seat) => game.view(seat)));
  const schema = await game.inside(({ sql }) =>
    [...sql.exec("SELECT sql FROM sqlite_master WHERE name NOT GLOB '_*'").raw()].flat(),
  );
  return { at: Date.now(), id, secrets, groupSecret, views, schema, rows: await game.dump() };
}

async function restore({ at, id, secrets, groupSecret, schema, rows }) {
  vi.setSystemTime(at);
  const game = new Game(id, secrets, groupSecret);
  await game.inside(async (storage) => {
    const { sql } = storage;
    await storage.deleteAll();
    for (const statement of schema) sql.exec(statement);
    for (const [table, list] of Object.entries(rows)) {
      for (const row of list)
        sql.exec(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`, ...row);
    }
  });
  await game.evict();
  return game;
}

describe("scenario 24: stored games", () => {
  test.each(Object.keys(SAVED))("%s opens whole, and can be finished", async (path) => {
    const saved = SAVED[path];
    const game = await restore(saved);
    for (const [seat, { news, ...view }] of saved.views.entries()) {
      // Later releases may add fields and reword the news.
      expect(await game.view(seat)).toMatchObject({ ...view, news: news.map(({ n }) => ({ n })) });
    }
    for (const [seat, id] of saved.rows.moves.slice(0, 1)) {
      const repeated = await game.send(seat, {}, JSON.parse(id));
      expect(repeated.body.version).toBe(saved.views[0].version);
    }
    const [{ status, paused }] = saved.views;
    if (status === "lobby" || paused) await game.request(ANN, paused ? "/resume" : "/start", {});
    expect((await game.finish()).winners).not.toEqual([]);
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
    await game.rewrite((sheet) => sheet.format++);
    const before = await game.dump();
    vi.setSystemTime(Date.now() + 200 * DAY);
    await game.runAlarm();
    const { status, body } = await game.request(ANN, "");
    expect([status, body.error.code]).toEqual([503, "newer_format"]);
    expect(await game.dump()).toEqual(before);
  });
});
