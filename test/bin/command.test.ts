import { spawnSync } from "node:child_process";
import { afterAll, beforeAll, expect, test } from "vitest";
import { COMMAND, Server } from "../support/server.ts";

const server = new Server({ flags: [] });
beforeAll(() => server.start());
afterAll(() => server.remove());

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
  });
  return { status, said: stdout + stderr };
}

test("it listens on loopback unless told otherwise", () => {
  expect(server.origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
});

test.each([
  [[], 600],
  [["--no-rate-limit"], 610],
])("with flags %j, %i of 610 quick requests on one link are answered", async (flags, count) => {
  const asked = flags.length > 0 ? await new Server({ flags }).start() : server;
  const game = await asked.newGame();
  const answers = [];
  for (let batch = 0; batch < 61; batch++) {
    answers.push(...(await Promise.allSettled(Array.from({ length: 10 }, () => game.view(0)))));
  }
  if (asked !== server) await asked.remove();
  expect(answers.filter(({ status }) => status === "fulfilled")).toHaveLength(count);
});

test.each([
  [["--help"], 0, "--no-rate-limit"],
  [["--version"], 0, /^\d+\.\d+\.\d+\n$/],
  [["--prot", "1"], 1, "Unknown option '--prot'"],
  [["--port", "eighty"], 1, '--port must be a number from 0 to 65535, not "eighty"'],
  [["--host", ""], 1, "--host must be an address"],
  [["--data", ""], 1, "--data must name a folder"],
  [["--data", `${COMMAND}/games`], 1, "Can't keep games in"],
])("%j exits with %i and a plain message", (args, status, message) => {
  const result = run(...args);
  expect(result.said).toMatch(message);
  expect(result.said).not.toMatch(/^\s+at /m);
  expect(result.status).toBe(status);
});

test("a busy port gets a plain message", () => {
  const { status, said } = run("--port", `${server.port}`, "--data", `${server.data}/other`);
  expect([status, said]).toEqual([
    1,
    `Port ${server.port} is already in use. Choose another with --port.\n`,
  ]);
});

test("a second server on the same data gets a plain message", () => {
  expect(run("--port", "0", "--data", server.data)).toEqual({
    status: 1,
    said: `Another Pickle Post is using ${server.data}. Stop it, or choose another folder with --data.\n`,
  });
});
