// A backup outlives the release that made it, so every later format must still take its entries.
import { expect, test, vi } from "vitest";
import { MINUTE } from "../../shared/base/time.ts";
import { FORMAT } from "../../worker/table/record.ts";
import { SKIP } from "../support/players.ts";
import { ANN, BOB, Game, newGame } from "./client.ts";
import { copyOf, inboxCopy, operate, put } from "./operator.ts";
import { receiver, withEmail } from "./receivers.ts";

const SAVED = import.meta.glob("../saved/*-backup.json", { eager: true, import: "default" });

/** Of a game whose mail to Bob is still to be sent. */
async function newBackup() {
  const game = await newGame();
  const { to } = await withEmail(game, BOB);
  await game.move(ANN, SKIP);
  const { id, secrets, groupSecret } = game;
  const copy = await copyOf(game);
  const { inbox } = await inboxCopy({ to });
  return { at: Date.now(), id, secrets, groupSecret, to, copy, inbox };
}

// A missing file is written, except in CI, where it fails. One that exists is never made again.
test("the current format has a saved backup", async () => {
  const path = `../saved/format-${FORMAT}-backup.json`;
  const saved = SAVED[path] ?? (await newBackup());
  await expect(`${JSON.stringify(saved)}\n`).toMatchFileSnapshot(path);
});

test.each(Object.keys(SAVED))(
  "%s is restored, sends its mail and can be finished",
  async (path) => {
    const { at, id, secrets, groupSecret, to, copy, inbox } = SAVED[path];
    vi.setSystemTime(at);
    const game = new Game(id, secrets, groupSecret);
    await operate("PUT /mailboxes", { inbox });
    expect(await put(game, copy)).toBe("restored");
    await game.pass(MINUTE);
    expect((await receiver(to).take()).map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/^Your turn/),
    ]);
    expect((await game.finish()).winners).not.toEqual([]);
  },
);
