import { afterEach, expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { DAY, SECOND } from "../../shared/base/time.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  cards,
  compose,
  handOf,
  heading,
  menu,
  phone,
  sees,
  server,
  showAgain,
  silenceSocket,
  surely,
  tap,
} from "./harness.ts";
import { phoneWithApp } from "./kept-app.ts";
import { inspect } from "./looks.ts";

afterEach(() => server.isRunning || server.start());

const MARK = "Not live: as last seen";
const isLive = (page) => page.locator(".scores").waitFor();
const viewsKept = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("lastSeen")));

test("with the server down, a link and the home page show what was last seen, and a move is prepared", async () => {
  const game = await server.newGame();
  const page = await phoneWithApp(game.links[ANN]);
  const hand = await handOf(page);
  await server.stop();
  await page.goto(server.origin);
  await sees(page, /^Last seen .*: Your turn/);
  await tap(page, "Deutsch");
  await sees(page, "can’t be loaded with no connection");
  await page.goto(game.groupLink);
  await sees(page, MARK);
  expect(await handOf(page)).toEqual(hand);
  expect(await page.locator("link[rel=icon]").getAttribute("href")).toBe("/icon.svg");
  await inspect(page, "last-seen");
  await compose(page, { claim: "From the tunnel." });
  await tap(page, "Play it");
  await heading(page, "Not sent yet");
  await inspect(page, "not-sent");
  await server.start();
  await heading(page, "Over to Bob");
  await isLive(page);
  expect((await game.view()).table.open.claim).toBe("From the tunnel.");
});

test("a move made with no network goes after its page has been closed", async () => {
  const game = await server.newGame();
  const page = await phoneWithApp(game.links[ANN], {
    isFullChromium: true,
    permissions: ["background-sync"],
  });
  await compose(page, { claim: "Sent from a pocket." });
  await server.stop();
  await tap(page, "Play it");
  await sees(page, "This is safe here, and goes as soon as it can: ");
  await page.goto("about:blank");
  await server.start();
  // The browser would try again in five minutes.
  const devTools = await page.context().newCDPSession(page);
  const told = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", resolve),
  );
  await devTools.send("ServiceWorker.enable");
  const [{ registrationId }] = (await told).registrations;
  const sync = { origin: server.origin, registrationId, tag: "moves", lastChance: false };
  await devTools.send("ServiceWorker.dispatchSyncEvent", sync);
  await expect.poll(async () => (await game.view()).table.open?.claim).toBe("Sent from a pocket.");
  await page.goto(game.links[ANN]);
  await heading(page, "Over to Bob");
  expect((await game.log()).map(({ type }) => type)).toEqual(["deal", "play"]);
});

test("a site that doesn't answer gets the last view, with no vote or ballot, until it does", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  await game.move(BOB, { type: "challenge", play: 1 });
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await game.request(ANN, "/ballot", { kind: "end" });
  const page = await phone(game.links[CLEO]);
  await heading(page, "A question for the table");
  await expect.poll(() => viewsKept(page)).toHaveLength(1);
  const answered = Promise.withResolvers();
  await page.route("**/api/**", (route) => answered.promise.then(() => route.continue()));
  await page.reload();
  await sees(page, MARK);
  await sees(page, "It folds.");
  expect(await button(page, /It fits|No way|^Yes$/).count()).toBe(0);
  answered.resolve();
  await isLive(page);
  await heading(page, "A question for the table");
});

test("a remembered step takes a card only until its clock has run out, and keeps its reveal", async () => {
  const game = await server.newGame({ game: "party" });
  await game.playUntil(({ table }) => table.step === 3);
  // A view that came while the phone's clock is changed would make up for the change.
  const page = await phone(game.links[ANN], { before: silenceSocket });
  await page.locator(".reveal-screen").waitFor();
  await expect.poll(() => viewsKept(page)).toHaveLength(1);
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.install({ time: Date.now() + DAY / 2 });
  await page.reload();
  await sees(page, MARK);
  await tap(page, "Carry on");
  await heading(page, "Pick your favourite");
  await page.clock.setSystemTime(Date.now() + 2 * DAY);
  await page.reload();
  await sees(page, "Its clock has run out since.");
  expect(await page.locator(".star, .hand").count()).toBe(0);
});

test("a page that was open for days before it lost the network knows that its clock has run out", async () => {
  const game = await server.newGame({ game: "party" });
  const page = await phone(game.links[ANN], { before: silenceSocket });
  await expect.poll(() => viewsKept(page)).toHaveLength(1);
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.setSystemTime(Date.now() + 2 * DAY);
  await showAgain(page);
  await sees(page, "No connection");
  await page.clock.runFor(SECOND);
  await page.reload();
  await sees(page, MARK);
  expect(await page.locator("header").innerText()).toContain("Its clock has run out since.");
});

test("no cache holds a secret, and forgetting a game or replacing its link erases its view", async () => {
  const [game, other] = [await server.newGame(), await server.newGame()];
  const page = await phoneWithApp(game.links[ANN]);
  await page.goto(other.links[ANN]);
  await expect.poll(() => viewsKept(page)).toHaveLength(2);
  const cached = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const bodies = await Promise.all((await cache.matchAll()).map((one) => one.text()));
    return [...(await cache.keys()).map(({ url }) => url), ...bodies].join();
  });
  for (const secret of [game, other].flatMap(({ links }) => Object.values(readLink(links[ANN]))))
    expect(cached.includes(secret)).toBe(false);

  await menu(page, "Game");
  await surely(page, "Forget this game");
  await sees(page, "Your games");
  expect(await viewsKept(page)).toEqual([expect.stringContaining(readLink(game.groupLink).id)]);
  await game.request(ANN, "/link", {});
  await expect.poll(() => viewsKept(page)).toEqual([]);
});

test.each(["pickle", "party", "mean"])(
  "in %s a card lands while its move is on the way, and comes back with the reason if refused",
  async (name) => {
    const game = await server.newGame({ game: name });
    if (name === "mean") await game.restoreWith(({ state }) => state.players[ANN].hand.fill(6));
    const deaf = (page) => page.routeWebSocket("**/live", (socket) => socket.send("pong"));
    const page = await phone(game.links[ANN], { before: deaf });
    const held = Promise.withResolvers();
    await page.route("**/moves", held.resolve);
    await cards(page).first().click();
    await page.locator(".spot, .ends button, .choose button").first().click();
    if (name !== "mean") await page.locator("main textarea").fill("Mine.");
    const play = page.locator(".screen-foot > .buttons .button").last();
    await play.click();
    await heading(page, "On its way");
    await page.locator(".claim, .play-area .fan .face:not(.empty)").first().waitFor();
    await game.request(BOB, "/pause", {});
    await (await held.promise).continue();
    await page.getByRole("alert").filter({ hasText: "paused" }).waitFor();
    await game.request(BOB, "/resume", {});
    await page.reload();
    if (name === "mean") await cards(page).first().waitFor();
    else expect(await page.locator("main textarea").inputValue()).toBe("Mine.");
  },
);
