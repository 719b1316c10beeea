import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import PostalMime from "postal-mime";
import { expect, onTestFinished, test } from "vitest";
import { takeOverAlarms } from "../../bin/alarm-lists.js";
import { Server } from "../support/server.ts";

async function serverWith(prepare) {
  const server = await new Server().start();
  onTestFinished(() => server.remove());
  await prepare(server);
  await server.stop();
  return server;
}

const listOf = ({ data }, kind = "GameTable") =>
  join(data, "do", `pickle-post-${kind}`, "metadata.sqlite");

/** Runs SQL on a stopped server's list of alarms. */
function query(list, sql) {
  using db = new DatabaseSync(list, { timeout: 20_000 });
  return db.prepare(sql).all();
}

function damage(list, from) {
  // Or the journal would still hold a good copy of each page.
  query(list, "PRAGMA wal_checkpoint(TRUNCATE)");
  writeFileSync(list, readFileSync(list).fill(0xff, from));
}

const mailsOf = ({ data }) =>
  globSync(join(data, "mail/*")).map((file) => readFileSync(file, "utf8"));

test("a damaged list of alarms is named, and deleting it loses no alarm", async () => {
  const server = await serverWith(async (server) => {
    const game = await server.newGame({ pace: { turnSeconds: 30 } });
    await game.request(1, "/email", { address: "bob@example.com" }, "PUT");
    await expect.poll(() => mailsOf(server)).toHaveLength(1);
    const [, token] = /confirm#(\w+)/.exec((await PostalMime.parse(mailsOf(server)[0])).text);
    await server.request("/email/confirm", { body: { token } });
    // Bob's notice falls due after a tenth of his time.
    await game.move(0, { type: "exchange", cards: [] });
  });
  const list = listOf(server);
  damage(list, 0);
  await expect(server.start()).rejects.toThrow(`${list} is damaged. Delete it and start again`);

  rmSync(list);
  rmSync(join(server.data, "mail"), { recursive: true });
  await server.start();
  // Only a mail can show it, because any request would settle the game by itself.
  await expect.poll(() => mailsOf(server)).not.toEqual([]);
  expect(server.output).not.toContain("can't be checked");
});

test("damage past the first page of any list is found too", async () => {
  const server = await serverWith(() => {});
  const list = listOf(server, "Mailbox");
  damage(list, 4096);
  await expect(server.start()).rejects.toThrow(`${list} is damaged.`);
});

test("overdue alarms are left to the sweep, so the runtime can't ring them all at once", async () => {
  const server = await serverWith((server) => Promise.all([server.newGame(), server.newGame()]));
  const list = listOf(server);
  const listed = () => query(list, "SELECT actor_id FROM _cf_ALARM").map((row) => row.actor_id);
  const [overdue, coming] = listed();
  query(list, `UPDATE _cf_ALARM SET scheduled_time = 5000000 WHERE actor_id = '${overdue}'`);

  const alarms = [...takeOverAlarms(server.data)];
  expect(Object.fromEntries(alarms.map(([file, due]) => [basename(file, ".sqlite"), due]))).toEqual(
    {
      [overdue]: 5,
      [coming]: expect.toSatisfy((due) => due > Date.now()),
    },
  );
  expect(listed()).toEqual([coming]);
});
