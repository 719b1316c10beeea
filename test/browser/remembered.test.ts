// What a browser remembered under format 2's release, with the games that it refers to. Each game
// is paused or has no clock running, so none moves on however late it is restored.
import { readFileSync, writeFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, expect, test } from "vitest";
import { linkTo } from "../../shared/api/link.ts";
import { ADMIN_TOKEN, operate } from "../support/operator.ts";
import { ServedGame } from "../support/server.ts";
import { button, confirm, heading, phone, pickGame, sees, server, tap } from "./harness.ts";
import { pageText } from "./page-text.ts";

const SAVED = `${import.meta.dirname}/../saved/format-2-browser`;
const { games, localStorage: saved } = JSON.parse(readFileSync(`${SAVED}.json`, "utf8"));
const { text } = await pageText("es");

beforeAll(async () => {
  // As if played today, or in time each would open on its last week's warning.
  const entries = `${gunzipSync(readFileSync(`${SAVED}.backup`))}`;
  const file = `${server.data}/today.backup`;
  writeFileSync(file, gzipSync(entries.replace(/(?<="activeAt":)\d+/g, Date.now())));
  const restored = await operate(["restore", "--site", server.origin, file]);
  expect(restored).toMatchObject({ status: 0 });
});

const seatLink = (id) =>
  linkTo(server.origin, { id, secret: JSON.parse(saved[`game:${id}:seat`]) });
const served = (id) => new ServedGame(server, [seatLink(id)]);
const typed = (page) => page.locator("main textarea").inputValue();

/** An English browser, in which Spanish was chosen. */
function returning(link) {
  const localStorage = Object.entries(saved).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: server.origin, localStorage }] };
  return phone(link, { storageState, isNew: true });
}

test("the home page has the games, the language, the name and the set-up", async () => {
  const page = await returning("/");
  await heading(page, text.home.headline());
  const listed = () =>
    page
      .locator("a.listed")
      .evaluateAll((all) => all.map(({ href }) => href.replace(/\/result$/, "")));
  const seated = Object.values(games).filter((id) => id !== games.joining);
  await expect.poll(listed).toEqual(expect.arrayContaining(seated.map(seatLink)));
  await page.getByRole("link", { name: /Bob/ }).and(page.locator(".link")).waitFor();

  await pickGame(page, "In a Pickle");
  expect(await page.getByLabel(text.home.yourName()).inputValue()).toBe("Ann");
  await tap(page, text.home.links());
  expect(await page.locator("#friends").inputValue()).toBe("Bob, Cleo");
  expect(await page.getByLabel(RegExp(`^${text["new-game"].live()}`)).isChecked()).toBe(true);
  await page.getByText("Tus propias palabras").click();
  expect(await page.locator("#words").inputValue()).toBe("Gran’s shed\nCafé\nThe office fridge");
});

test("a game that was made here has its links, a half-made move and a half-typed message", async () => {
  const page = await returning(`/share/${games.made}`);
  await page.getByRole("listitem").filter({ hasText: "Bob" }).getByText("✓").waitFor();
  await page.getByRole("link", { name: /Ann/ }).click();
  expect(await typed(page)).toBe("It folds up small.");
  await tap(page, text.game.chat({ unread: 0 }));
  expect(await page.getByLabel(text.chat.say()).inputValue()).toBe("I was about to say");
});

test("a defence, a party's card and a move that was handed back are as they were left", async () => {
  for (const id of [games.argued, games.party]) await served(id).request(0, "/resume", {});
  const page = await returning(seatLink(games.argued));
  expect(await typed(page)).toBe("Mine is a toy");
  await page.goto(seatLink(games.party));
  expect(await typed(page)).toBe("Only on Sundays.");
  await page.goto(seatLink(games.handedBack));
  await page.locator(".spot").first().waitFor();
  expect(await button(page, text["pickle-later"].ok()).count()).toBe(0);
  await page.locator(".spot").first().click();
  expect(await typed(page)).toBe("Ready early.");
});

test("a move and a message that were never sent are delivered", async () => {
  const page = await returning(seatLink(games.unsent));
  await expect
    .poll(async () => (await served(games.unsent).view(0)).table.open?.claim)
    .toBe("Written in a tunnel.");
  await page.goto(seatLink(games.rematch));
  await tap(page, text.game.chat({ unread: 0 }));
  await expect
    .poll(async () => (await served(games.rematch).view(0)).talk.map(({ said }) => said))
    .toEqual(["Again!"]);
});

test("a seat and a new link whose answers were lost are found again", async () => {
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  const copy = await fetch(`${server.origin}/api/admin/games/${games.joining}`, { headers });
  const secret = (await copy.json()).record.groupSecret;
  const page = await returning(linkTo(server.origin, { id: games.joining, secret }));
  await page.getByTitle(`Ann, ${text.game.you()}`).waitFor();
  expect(await page.locator(".scores li").count()).toBe(2);

  await page.goto(seatLink(games.replacing));
  await heading(page, text.pickle.yourTurn());
  expect(page.url()).not.toBe(seatLink(games.replacing));
});

test("a seat takes the chosen language, a suggestion stays put away, and mail takes one tap", async () => {
  const page = await returning(seatLink(games.lobby));
  await sees(page, text["after-move"].keepLink());
  await expect
    .poll(async () => (await served(games.lobby).view(0)).yours)
    .toMatchObject({ language: "es", isLanguageChosen: true });
  await tap(page, text.game.menu());
  await tap(page, text.menu.alerts());
  await confirm(page, text.alerts.emailMeAt({ address: "ann@example.com" }));
  await sees(page, text.alerts.mailOn({ address: "ann@example.com" }));
});
