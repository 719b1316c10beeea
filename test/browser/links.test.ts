import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import {
  ANN,
  BOB,
  banner,
  button,
  cards,
  compose,
  confirm,
  handOf,
  inspect,
  phone,
  sees,
  server,
  tap,
} from "./harness.ts";

test("a mangled link works where it can, and is mended in the address bar", async () => {
  const game = await server.newGame();
  const link = game.links[ANN];
  const page = await phone("/");
  for (const mangled of [`${link}.`, `${link})`, link.toUpperCase(), link.replace("#", "%23")]) {
    await page.goto("about:blank");
    await page.goto(mangled);
    await banner(page, "Your turn");
    expect(page.url()).toBe(link);
  }
  expect(server.output).not.toContain(link.split("#")[1]);
});

test("a link that can't work says why, and how to get back in", async () => {
  const game = await server.newGame();
  const link = game.links[ANN];
  const page = await phone(link.slice(0, -5));
  await banner(page, "This link was cut short");
  await inspect(page, "cut-short");
  await page.goto(link.replace(/#.*/, `#${"a".repeat(26)}`));
  await banner(page, "This link doesn’t open the game");
  await page.goto(link.replace(/g\/\w+/, `g/${"a".repeat(12)}`));
  await banner(page, "There’s no such game");
  await page.getByLabel("Paste your link").fill(`Here it is: ${link}.`);
  await tap(page, "Open");
  await banner(page, "Your turn");
});

test("a preview or a scanner changes nothing and sees no card", async () => {
  const game = await server.newGame();
  const { now: _, ...before } = await game.view(ANN);
  const home = await (await fetch(server.origin)).text();
  for (const link of [game.links[ANN], game.groupLink]) {
    expect((await fetch(link, { method: "HEAD" })).status).toBe(200);
    expect(await (await fetch(link)).text()).toBe(home);
    const methods = new Set();
    const page = await phone(link, {
      before: (page) => page.on("request", (r) => methods.add(r.method())),
    });
    await banner(page, /turn/);
    expect([...methods]).toEqual(["GET"]);
  }
  expect(await game.view(ANN)).toMatchObject(before);
});

test("the group link tells a stranger how to find their link, and takes a player to their seat", async () => {
  const game = await server.newGame();
  const page = await phone(game.groupLink);
  await sees(page, "Are you playing?");
  expect(await cards(page).count()).toBe(0);
  await inspect(page, "watching");

  await page.goto(game.links[BOB]);
  expect(await handOf(page)).toEqual((await game.view(BOB)).table.hand);
  await page.goto(game.links[ANN]);
  await banner(page, "Your turn");
  await compose(page);
  await confirm(page, "Play it");
  await page.goto(game.groupLink);
  await expect.poll(() => page.url()).toBe(game.links[ANN]);
  expect(await handOf(page)).toEqual((await game.view(ANN)).table.hand);
});

test("a link works in a browser that refuses storage", async () => {
  const game = await server.newGame();
  const refuse = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("Blocked");
      },
    });
  const page = await phone(game.links[ANN], { before: (page) => page.addInitScript(refuse) });
  await compose(page, { claim: "Still works." });
  await confirm(page, "Play it");
  expect((await game.view()).table.open.claim).toBe("Still works.");
});

test("the game page's first load is at most 30 kB gzipped, under a strict policy", async () => {
  const game = await server.newGame();
  const responses = [];
  const before = (page) => page.on("response", (response) => responses.push(response));
  await handOf(await phone(game.links[ANN], { before }));
  const files = responses.filter((response) => !response.url().includes("/api/"));
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await file.body()).length));
  expect(sizes.length).toBeGreaterThan(3);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(30_000);
  expect(responses.filter((response) => response.url().includes("/api/"))).toHaveLength(1);
  const headers = files[0].headers();
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self' 'sha256-/,
  );
  expect(headers["content-security-policy"]).not.toMatch("unsafe");
  expect(headers["referrer-policy"]).toBe("no-referrer");
});

test("the rules have a page of their own", async () => {
  const page = await phone("/");
  await page.getByRole("link", { name: "Read the rules" }).click();
  await banner(page, "How to play In a Pickle");
  await inspect(page, "rules-page");
});

test("the group link leads to your hand even when the view arrives before the page's code", async () => {
  const game = await server.newGame();
  const first = await phone(game.links[ANN]);
  const hand = await handOf(first);
  const page = await first.context().newPage();
  // Routing also turns the cache off.
  const viewed = page.waitForResponse(/\/api\/games\//);
  await page.route("**/assets/**", async (route) => {
    await (await viewed).finished();
    await route.continue();
  });
  // No frame is drawn for a while, as on a slow phone, so effects run late.
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => setTimeout(draw, 500);
  });
  await page.goto(game.groupLink);
  expect(await handOf(page)).toEqual(hand);
});

test("“Copied” stays for its whole time, however long the button has been there", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN], { before: (page) => page.clock.install() });
  await tap(page, "Menu");
  await button(page, "Copy my own link").waitFor();
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  for (const name of ["Copy my own link", "Copied"]) {
    await button(page, name).dispatchEvent("click");
    await button(page, "Copied").waitFor();
    await page.evaluate(() => navigator.clipboard.readText());
    await page.clock.runFor(2000);
    expect(await button(page, "Copied").count()).toBe(1);
  }
  await page.clock.runFor(1000);
  await button(page, "Copy my own link").waitFor();
});
