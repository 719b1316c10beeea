// The home page, and the pages that hand out links, say what is so.
import { expect, test } from "vitest";
import { DAY } from "../../shared/base/time.ts";
import { ServedGame } from "../support/server.ts";
import {
  ANN,
  BOB,
  button,
  confirm,
  copiedLink,
  handOf,
  heading,
  nameFriends,
  phone,
  sees,
  server,
  showAgain,
  tap,
  watching,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

const listed = (page) => page.locator(".listed b").allTextContents();

test("the list of games refreshes when shown, and names one that it couldn't reach", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[BOB]);
  await heading(page, "Ann’s turn");
  await page.goto(server.origin);
  await expect.poll(() => listed(page)).toEqual(["Waiting for Ann"]);
  await game.play(ANN);
  await showAgain(page);
  await expect.poll(() => listed(page)).toEqual(["● Your turn"]);
  await page.route("**/api/games/*", (route) => route.abort());
  await showAgain(page);
  await expect
    .poll(() => listed(page))
    .toEqual([expect.stringMatching(/^Last seen .*: Your turn$/)]);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes("lastSeen")) delete localStorage[key];
  });
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(["A game that couldn’t be reached"]);
});

test("a rematch is listed for its players, and a watcher can follow it", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"] });
  const page = await phone(game.links[BOB]);
  await heading(page, "Ann’s turn");
  for (const seat of [ANN, BOB]) await game.request(seat, "/ballot", { kind: "end" });
  const watcher = await watching(game);
  await game.request(ANN, "/rematch", {});
  await page.goto(server.origin);
  await expect.poll(() => listed(page)).toEqual(["● Your turn", "Finished"]);
  await watcher.getByRole("link", { name: "Go to In a Pickle" }).click();
  await heading(watcher, "Bob’s turn");
});

test("names are shown as understood, and a link that has been replaced isn't handed out", async () => {
  const page = await phone("/");
  await nameFriends(page, "Luis y Pepe");
  await sees(page, "2 players, in this order");
  expect(await page.locator(".chips bdi").allTextContents()).toEqual(["Ann", "Luis y Pepe"]);
  await page.getByLabel("Who else is playing?").fill("Luis, Pepe");
  await tap(page, "Deal the cards");
  const luis = new ServedGame(server, [await copiedLink(page, "Copy Luis’s link")]);
  await luis.request(0, "/link", {});
  await page.reload();
  await sees(page, "Has replaced this link");
  expect(await button(page, "Copy Luis’s link").count()).toBe(0);
  await tap(page, "Play all seats here");
  await sees(page, "Luis replaced the link that was made here");
});

test("a browser that can't keep the links says so", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
  const page = await phone("/", { before, isNew: true });
  await nameFriends(page, "Bob");
  await tap(page, "Deal the cards");
  await sees(page, "This browser can’t keep these links");
  expect(await page.getByText("leads back to these links").count()).toBe(0);
});

test("whoever takes the last seat gets it, even if the answer is lost", async () => {
  const game = await server.newGame({ players: ["Ann"], openSeats: 1 });
  const page = await phone(game.groupLink);
  await heading(page, "Ann has invited you");
  await page.route("**/join", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Your name").fill("Bob");
  await tap(page, "Join");
  expect(await handOf(page)).toHaveLength(5);
});

test("a chosen option stands out in forced colours", async () => {
  const page = await phone("/", { forcedColors: "active" });
  await nameFriends(page, "Bob");
  const borders = await page
    .getByRole("group", { name: "How fast?" })
    .locator("label")
    .evaluateAll((labels) => labels.map((label) => getComputedStyle(label).borderTopWidth));
  expect(borders).toEqual(["2px", "4px", "2px"]);
});

test("unread marks leave out your own messages, and outlast a chat that fails to load", async () => {
  const game = await server.newGame();
  await game.request(ANN, "/chat", { text: "From my laptop." });
  await game.request(BOB, "/chat", { text: "Hello." });
  const page = await phone(game.links[ANN]);
  await page.route(/\/log\?/, (route) => route.abort());
  await tap(page, "Chat, 1 unread");
  await sees(page, "The log didn’t load");
  await tap(page, "Close");
  await page.unrouteAll();
  await tap(page, "Chat, 1 unread");
  await page.locator("mark").waitFor();
  await tap(page, "Close");
  await button(page, "Chat").waitFor();
});

test("a chat that is closed in the instant that it is drawn counts as read", async () => {
  const game = await server.newGame();
  await game.request(BOB, "/chat", { text: "Hello." });
  const page = await phone(game.links[ANN]);
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector("dialog mark"))
        document.querySelector('[aria-label="Close"]').click();
    }).observe(document.body, { subtree: true, childList: true });
  });
  await tap(page, "Chat, 1 unread");
  await button(page, "Chat").waitFor();
  await expect.poll(async () => (await game.view(ANN)).yours.chatReadTo).toBeGreaterThan(0);
});

test("a game's last week shows on the home page and in the game, until someone keeps it", async () => {
  const game = await server.newGame({ pace: "live" });
  await game.rewrite((record) => (record.activeAt -= 174 * DAY));
  const page = await phone(game.links[ANN]);
  await heading(page, /^Deleted in [67] days$/);
  await expectInView(page, "last-week");
  await tap(page, "See the game");
  await heading(page, "Your turn");
  await page.goto(server.origin);
  await sees(page, /Deleted in [67] days, unless someone makes a move or writes/);
  await inspect(page, "home-last-week");

  await page.locator("a.listed").click();
  await tap(page, "Say something to keep it");
  await page.getByRole("dialog").getByRole("textbox").fill("Still here.");
  await confirm(page, "Send");
  await tap(page, "Close");
  await heading(page, "Your turn");
  await page.goto(server.origin);
  await expect.poll(() => listed(page)).toEqual(["● Your turn"]);
  expect(await page.getByText("Deleted in").count()).toBe(0);
});
