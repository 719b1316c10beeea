import { afterAll, beforeAll, expect, test } from "vitest";
import { Server } from "../support/server.ts";

const server = new Server();
let script;

beforeAll(async () => {
  await server.start();
  const [folder] = /\/assets\/\w+/.exec(await (await fetch(server.origin)).text());
  script = `${folder}/de/index.js`;
});
afterAll(() => server.remove());

const cachingOf = async (path) => (await fetch(server.origin + path)).headers.get("Cache-Control");

test("a file of this release is cached for good", async () => {
  expect(await cachingOf(script)).toBe("public, max-age=31536000, immutable");
});

test.each(["/assets/gone.js", "/assets/0123abcd/index-CPhgAlDU.js"])(
  "the answer for %s, of another release, is not cached",
  async (path) => {
    expect(await cachingOf(path)).toBe("public, max-age=0, must-revalidate");
  },
);
