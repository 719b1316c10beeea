import { applyPatch } from "rfc6902";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/list.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { ANN, BOB, GROUP, newGame } from "./client.ts";
import { restore } from "./saving.ts";
import { seedSecrets } from "./seeded-secrets.ts";

const SAVED = import.meta.glob("../saved/format-1/pickle-defence.json", {
  eager: true,
  import: "default",
});

async function entries(game, after = 0) {
  const { events, more } = (await game.request(GROUP, `/replay?after=${after}`)).body;
  return more ? [...events, ...(await entries(game, events.at(-1).n))] : events;
}

test.each(Object.keys(GAMES).filter((name) => !GAMES[name].endless))(
  "%s replays as the group link saw it, move by move",
  async (name) => {
    // The log's size depends on the deal.
    seedSecrets(seeded(1));
    const game = await newGame(3, {
      game: name,
      options: name === "pickle" ? { rowsToWin: 2 } : {},
    });
    const random = seeded(2);
    const seen = new Map();
    for (let moves = 0; moves < 80; moves++) {
      const view = await game.view();
      seen.set(view.logLength, GAMES[name].log.frame(view));
      if (view.status === "over") break;
      if (moves % 7 === 0) await game.evict();
      const [seat] = view.waitingOn;
      await game.move(seat, briskMove(await game.view(seat), random));
    }
    const whole = {};
    const all = await entries(game);
    for (const { n, patch = [] } of all) {
      expect(applyPatch(whole, patch).filter(Boolean)).toEqual([]);
      if (seen.has(n)) expect(whole.table).toEqual(seen.get(n));
    }
    expect(seen.size).toBeGreaterThan(6);
    expect(JSON.stringify([await game.log(), await game.view()])).not.toContain('"patch"');
    const bytes = (events) => JSON.stringify(events).length;
    const stored = (await game.dump()).log.flatMap(([, json]) => JSON.parse(json));
    expect(bytes(stored) / bytes(stored.map(({ patch, ...event }) => event))).toBeLessThan(2);
  },
);

test("a replay holds no hand and no move that is held, even for a player", async () => {
  const game = await newGame();
  await game.play(BOB, { early: true, row: 1, claim: "Not yet." });
  const replay = JSON.stringify((await game.request(BOB, "/replay")).body);
  const { hand } = (await game.view(BOB)).table;
  expect(hand.filter((card) => replay.includes(`"${card}"`))).toEqual([]);
  expect(replay).toContain('"placed"');
});

test("a game from the first release replays from its next move", async () => {
  const game = await restore(Object.values(SAVED)[0]);
  expect((await entries(game)).filter(({ patch }) => patch)).toEqual([]);
  await game.move(ANN, { type: "concede", play: 1 });
  const [{ patch }] = (await entries(game)).filter(({ patch }) => patch);
  expect(patch).toEqual([
    { op: "add", path: "/table", value: GAMES.pickle.log.frame(await game.view()) },
  ]);
});
