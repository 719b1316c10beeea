import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../shared/text/languages.ts";
import {
  ANN,
  button,
  cards,
  compose,
  confirm,
  handOf,
  heading,
  phone,
  pickGame,
  sees,
  server,
  tap,
  watching,
} from "./harness.ts";
import { inspect } from "./looks.ts";

test("a mangled link works where it can, and is mended in the address bar", async () => {
  const game = await server.newGame();
  const link = game.links[ANN];
  const page = await phone("/");
  for (const mangled of [`${link}.`, `${link})`, link.toUpperCase(), link.replace("#", "%23")]) {
    await page.goto("about:blank");
    await page.goto(mangled);
    await heading(page, "Your turn");
    expect(page.url()).toBe(link);
  }
  expect(server.output).not.toContain(link.split("#")[1]);
});

test("a link that can't work says why, and how to get back in", async () => {
  const game = await server.newGame();
  const link = game.links[ANN];
  const page = await phone(link.slice(0, -5));
  await heading(page, "This link was cut short");
  await inspect(page, "cut-short");
  await page.goto(link.replace(/#.*/, `#${"a".repeat(26)}`));
  await heading(page, "This link doesn’t open the game");
  await page.goto(link.replace(/g\/\w+/, `g/${"a".repeat(12)}`));
  await heading(page, "There’s no such game");
  await page.getByLabel("Paste your link").fill(`Here it is: ${link}.`);
  await tap(page, "Open");
  await heading(page, "Your turn");
});

test("a preview or a scanner changes nothing and sees no card", async () => {
  const game = await server.newGame();
  const { now: _, ...before } = await game.view(ANN);
  const ofNoGame = await (await fetch(`${server.origin}/g/paaaaaaaaaaa`)).text();
  for (const link of [game.links[ANN], game.groupLink]) {
    expect((await fetch(link, { method: "HEAD" })).status).toBe(200);
    expect(await (await fetch(link)).text()).toBe(ofNoGame.replace("paaaaaaaaaaa", before.id));
    const methods = new Set();
    const page = await phone(link, {
      before: (page) => page.on("request", (r) => methods.add(r.method())),
    });
    await heading(page, /turn|Which one/);
    expect([...methods]).toEqual(["GET"]);
  }
  expect(await game.view(ANN)).toMatchObject(before);
});

test("the group link shows a watcher no hand, and takes a player to their seat", async () => {
  const game = await server.newGame();
  const page = await watching(game);
  await sees(page, "Are you playing?");
  expect(await cards(page).count()).toBe(0);
  await inspect(page, "watching");

  await page.goto(game.links[ANN]);
  await heading(page, "Your turn");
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
  const page = await phone(game.links[ANN], {
    before: (page) => page.addInitScript(refuse),
    isNew: true,
  });
  await compose(page, { claim: "Still works." });
  await confirm(page, "Play it");
  expect((await game.view()).table.open.claim).toBe("Still works.");
});

/** Runs in the page, and notes what had been asked for when the hand appeared. */
function noteFirstStep() {
  window.shifted = 0;
  new PerformanceObserver((shifts) => {
    for (const { value } of shifts.getEntries()) window.shifted += value;
  }).observe({ type: "layout-shift" });
  new MutationObserver(() => {
    if (!document.querySelector(".hand, .stacks")) return;
    window.fetched ??= performance.getEntriesByType("resource").map(({ name }) => name);
  }).observe(document, { subtree: true, childList: true });
}

test.each(
  Object.keys(LANGUAGES).flatMap((locale) =>
    ["pickle", "mean", "party", "daily"].map((name) => [name, locale]),
  ),
)("%s's first step in %s takes 40 kB gzipped at most, and nothing shifts", async (name, locale) => {
  const game = await server.newGame({ game: name });
  const before = (page) => page.addInitScript(noteFirstStep);
  const page = await phone(game.links[ANN], { before, locale, hasEmptyCache: true });
  await handOf(page);
  await page.waitForLoadState("networkidle");
  const { fetched, shifted } = await page.evaluate(() => ({ fetched, shifted }));
  const files = [`${server.origin}/index.html`, ...fetched.filter((url) => !url.includes("/api/"))];
  const bodies = await Promise.all(files.map(async (url) => (await fetch(url)).bytes()));
  expect(
    files.slice(1).filter((url) => /assets/.test(url) && !url.includes(`/${locale}/`)),
  ).toEqual([]);
  expect(bodies.length).toBeGreaterThan(4);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(40_000);
  expect(fetched.filter((url) => url.includes("/api/"))).toHaveLength(1);
  expect(shifted).toBe(0);
});

test("pages have a strict policy", async () => {
  const headers = Object.fromEntries((await fetch(server.origin)).headers);
  expect(headers["content-security-policy"]).toMatch(
    /^default-src 'none'; script-src 'self' 'sha256-/,
  );
  expect(headers["content-security-policy"]).not.toMatch("unsafe");
  expect(headers["referrer-policy"]).toBe("no-referrer");
});

test("the rules have a page of their own", async () => {
  const page = await phone("/");
  await pickGame(page, "In a Pickle");
  await page.getByRole("link", { name: "Read the rules" }).click();
  await heading(page, "How to play In a Pickle");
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
    await viewed;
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
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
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

test("a browser that is too old is told so", async () => {
  const game = await server.newGame();
  const before = (page) => page.addInitScript(() => delete Intl.Segmenter);
  await sees(await phone(game.links[ANN], { before }), "This browser is too old");
});
