// A device that keeps the app, through deploys and rollbacks. deploy.test.ts has one that doesn't.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test } from "vitest";
import { edit, OTHER_RELEASE, otherRelease } from "../support/other-release.ts";
import { COMMAND } from "../support/server.ts";
import { ANN, compose, confirm, heading, phone, server, useOwnServer } from "./harness.ts";
import { isKept, phoneWithApp, releaseOf } from "./kept-app.ts";

useOwnServer();

const OURS = [process.execPath, COMMAND];
let later;
let earlier;

beforeAll(() => {
  later = otherRelease("later-release");
  // As the last release was: a service worker for push alone, and no release named in an answer.
  earlier = otherRelease("earlier-release");
  cpSync(
    join(import.meta.dirname, "../saved/format-2-service-worker/sw.js"),
    join(earlier.pages, "sw.js"),
  );
  edit(earlier.worker, (code) => code.replace('"Pickle-Post-Release"', '"Unrelated"'));
});
afterEach(() => server.command === OURS || deploy(OURS));

async function deploy(command) {
  await server.stop("SIGTERM");
  server.command = command;
  await server.start();
}

/** Runs in the page, and notes each release that has drawn a game. */
function noteReleases() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".screen")) return;
    observer.disconnect();
    sessionStorage.drawnBy = `${sessionStorage.drawnBy ?? ""} ${document.querySelector("script[src]").src}`;
  }).observe(document, { subtree: true, childList: true });
}

async function visitAfter(page, link, command) {
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await deploy(command);
  await page.goto(link);
  await heading(page, "Talk them into it");
  expect(await page.getByLabel("Make your case").inputValue()).toBe("Typed before.");
  return page.evaluate(() => sessionStorage.drawnBy.match(/(?<=assets\/)\w+/g));
}

test("the visit after a deploy or a rollback is drawn by the site's own release, with its draft", async () => {
  const link = (await server.newGame()).links[ANN];
  const page = await phoneWithApp(link, { before: (page) => page.addInitScript(noteReleases) });
  const first = await releaseOf(page);
  await compose(page, { claim: "Typed before." });
  expect(await visitAfter(page, link, later.command)).toEqual([OTHER_RELEASE]);
  await isKept(page);
  expect(await visitAfter(page, link, OURS)).toEqual([first]);
  await isKept(page);
  expect(await visitAfter(page, link, earlier.command)).toEqual([OTHER_RELEASE]);
  await confirm(page, "Play it");
  await heading(page, "Over to Bob");
});

test("the last release's service worker is replaced in place, so its push subscription stays", async () => {
  await deploy(earlier.command);
  const link = (await server.newGame()).links[ANN];
  const page = await phone(link, { serviceWorkers: "allow" });
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("/sw.js");
    await (await navigator.serviceWorker.ready).navigationPreload.setHeaderValue("the same one");
  });
  await page.goto("about:blank");
  await deploy(OURS);
  await page.goto(link);
  await isKept(page);
  await server.stop();
  await page.reload();
  await heading(page, "Your turn");
  const state = await page.evaluate(async () =>
    (await navigator.serviceWorker.ready).navigationPreload.getState(),
  );
  expect(state.headerValue).toBe("the same one");
  await server.start();
});

test.each([
  [
    "full",
    async (page) => {
      const devTools = await page.context().newCDPSession(page);
      await devTools.send("Storage.overrideQuotaForOrigin", {
        origin: server.origin,
        quotaSize: 60_000,
      });
    },
  ],
  [
    "blocked",
    (page) =>
      page.context().route("**/sw.js", async (route) => {
        const blocked = `for (const name of ["open", "match", "keys"])
          caches[name] = () => Promise.reject(new DOMException("", "SecurityError"));`;
        const response = await route.fetch();
        await route.fulfill({ response, body: blocked + (await response.text()) });
      }),
  ],
])("with a cache that is %s, the game is played from the network", async (_, before) => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN], { serviceWorkers: "allow", before });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await compose(page);
  await confirm(page, "Play it");
  await heading(page, "Over to Bob");
  const folder = `/assets/${await releaseOf(page)}/en/`;
  expect(
    await page.evaluate((folder) => caches.match(`${folder}files.json`), folder),
  ).toBeUndefined();
});
