import { afterAll, expect, test } from "vitest";
import { ServedGame } from "../support/server.ts";
import { MailServer } from "../support/smtp.ts";
import {
  ANN,
  BOB,
  compose,
  confirm,
  copiedLink,
  handOf,
  heading,
  nameFriends,
  phone,
  pickGame,
  sees,
  server,
  showAgain,
  tap,
  useOwnServer,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";
import { pageText } from "./page-text.ts";

const smtp = await new MailServer().start();
useOwnServer({ env: smtp.env });
afterAll(() => smtp.stop());

const [es, de] = [await pageText("es"), await pageText("de")];

async function batAndSuitcase() {
  const game = await server.newGame({ players: ["Ana", "Bernd"] });
  await game.restoreWith(({ state }) => {
    state.players[ANN].hand = ["Bat", "Egg", "Moon", "Sand", "Italy"];
    state.players[BOB].hand = ["Bear", "Dog", "Tent", "Pea", "Jam"];
    state.rows = ["Suitcase", "Box", "Castle", "Ant"].map((card) => [
      { card, by: null, modifier: "a", preposition: "in" },
    ]);
  });
  return game;
}

test("a Spanish and a German phone play one table, through a turn mail and a challenge", async () => {
  const game = await batAndSuitcase();
  const ana = await phone(game.links[ANN], { locale: "es-MX" });
  const bernd = await phone(game.links[BOB], { locale: "de-AT" });
  await tap(bernd, de.text.game.tellMe());
  await bernd.getByLabel(de.text.alerts.address()).fill("bernd@example.com");
  await bernd.keyboard.press("Enter");
  const confirmation = await smtp.next("bernd@example.com");
  expect(confirmation.html).toContain('<html lang="de"');
  await server.request("/email/confirm", { body: { token: /#(\w+)/.exec(confirmation.text)[1] } });
  await bernd.close();

  expect((await handOf(ana))[0]).toBe("Murciélago");
  await compose(ana, { end: "small", claim: "Duerme ahí." });
  await ana.getByLabel(es.text.sentence.wordBefore({ card: "Maleta" })).selectOption("en mi");
  await confirm(ana, es.text.sentence.playIt());

  await game.sendMailNow();
  const mail = await smtp.next("bernd@example.com");
  expect(mail.subject).toMatch(/eine Fledermaus in meinen Koffer/);
  expect(mail.html).toContain("in meinem Koffer (Murciélago, Maleta)");
  const again = await phone(game.links[BOB], { locale: "de" });
  await tap(again, new RegExp(`Fledermaus \\(Murciélago\\).*${de.text.pickle.judgeIt()}`));
  await sees(again, "Eine Fledermaus in meinem Koffer");
  await sees(again, "Duerme ahí.");
  expect(await again.locator(".original").allTextContents()).toEqual([
    " (Murciélago)",
    " (Maleta)",
  ]);
  await expectInView(again, "two-languages-judge");
  await tap(again, de.text.pickle.noWay());
  await again.locator("main textarea").fill("Die fliegt weg.");
  await confirm(again, de.text["pickle-later"].challenge());

  await heading(ana, es.text["pickle-later"].youAreChallenged());
  await sees(ana, "Un murciélago en mi maleta");
  await sees(ana, "Die fliegt weg.");
  await ana.locator("main textarea").fill("La maleta tiene candado.");
  await confirm(ana, es.text["pickle-later"].defendIt());
  await confirm(again, de.text.pickle.fits());
  await heading(again, de.text.pickle.verdict({ who: "Ana", card: "Fledermaus", stays: true }));
  await heading(ana, es.text.pickle.verdict({ isYou: true, card: "Murciélago", stays: true }));
});

test("one tap changes the language, which is remembered for the page and for notices", async () => {
  const game = await batAndSuitcase();
  const page = await phone(game.links[ANN], { locale: "ja" });
  await tap(page, "Menu");
  await tap(page, "Français");
  await sees(page, "Chauve-souris");
  await expect.poll(async () => (await game.request(ANN, "/notices")).language).toBe("fr");
  await page.goto(server.origin);
  await sees(page, (await pageText("fr")).text.home.headline());
  expect(await page.locator("html").getAttribute("lang")).toBe("fr");
});

test("the home page holds up in German", async () => {
  const home = await phone("/", { locale: "de" });
  await heading(home, (await pageText("de")).text.home.headline());
  await inspect(home, "home-de");
  await pickGame(home, "In a Pickle");
  await sees(home, "Rucksack");
  await inspect(home, "game-intro-de");
});

const speaks = (page, code) =>
  page.waitForFunction(
    (code) => document.documentElement.lang === code && document.querySelector(".screen, .home"),
    code,
  );
const seatSpeaks = (game, language, seat = ANN) =>
  expect
    .poll(async () => (await game.view(seat)).yours)
    .toMatchObject({ language, isLanguageChosen: true });

async function chooseInMenu(page, name) {
  await page.locator(".top .icon").last().click();
  await tap(page, name);
}

test("a chosen language holds in another browser and in mail, and the latest choice wins", async () => {
  const game = await server.newGame();
  const first = await phone(game.links[ANN]);
  await chooseInMenu(first, "Español");
  await speaks(first, "es");

  const other = await phone(`${game.links[ANN]}/turn`, { locale: "de" });
  await speaks(other, "es");
  const loadedFrom = () => performance.getEntriesByType("navigation")[0].name;
  expect(await other.evaluate(loadedFrom)).toBe(`${game.links[ANN]}/turn`);
  await tap(other, es.text.game.menu());
  await tap(other, es.text.menu.alerts());
  await other.getByLabel(es.text.alerts.address()).fill("ana@example.com");

  await first.goto(server.origin);
  await tap(first, "Français");
  await seatSpeaks(game, "fr");
  // This page is still in Spanish, which must not undo the later choice.
  await showAgain(other);
  await confirm(other, es.text.alerts.emailMe());
  expect((await smtp.next("ana@example.com")).html).toContain('<html lang="fr"');
  await other.reload();
  await speaks(other, "fr");

  await chooseInMenu(other, "Deutsch");
  await speaks(other, "de");
  await first.goto(game.links[ANN]);
  await speaks(first, "de");
  await seatSpeaks(game, "de");
});

test("a choice on the home page wins over a seat that wasn't told, or that is opened next", async () => {
  const [known, unknown] = [await server.newGame(), await server.newGame()];
  for (const game of [known, unknown])
    await game.request(ANN, "/notices", { language: "en", isLanguageChosen: true }, "PUT");
  const page = await phone(known.links[ANN]);
  await heading(page, "Your turn");
  await page.goto(server.origin);
  await page.route("**/notices", (route) => route.abort());
  await tap(page, "Español");
  await speaks(page, "es");
  await page.unrouteAll();
  for (const game of [known, unknown]) {
    await page.goto(game.links[ANN]);
    await seatSpeaks(game, "es");
    await speaks(page, "es");
  }
});

test("a maker who looks at a friend's link doesn't choose the friend's language", async () => {
  const page = await phone("/");
  await nameFriends(page, "Bob");
  await tap(page, "Deal the cards");
  const bob = new ServedGame(server, [await copiedLink(page, "Copy Bob’s link")]);
  await bob.request(0, "/notices", { language: "de", isLanguageChosen: true }, "PUT");
  await page.goto(bob.links[0]);
  await tap(page, "Show Bob’s hand this once");
  await heading(page, "Ann’s turn");
  await page.goto(server.origin);
  await tap(page, "Español");
  await speaks(page, "es");
  await seatSpeaks(bob, "de", 0);
});

test("a language in the address, or blocked storage, doesn't stop a choice", async () => {
  const home = await phone("/?lang=fr");
  await tap(home, "Deutsch");
  await speaks(home, "de");

  const game = await server.newGame();
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
  const page = await phone(game.links[ANN].replace("#", "?lang=fr#"), { before, isNew: true });
  await chooseInMenu(page, "Español");
  await speaks(page, "es");
  await page.reload();
  await speaks(page, "es");
});
