import { afterAll, expect, test } from "vitest";
import { MailServer } from "../support/smtp.ts";
import {
  ANN,
  BOB,
  compose,
  confirm,
  handOf,
  heading,
  phone,
  sees,
  server,
  tap,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";
import { pageText } from "./page-text.ts";

const smtp = await new MailServer().start();
server.env = smtp.env;
afterAll(() => smtp.stop());

const [es, de] = [await pageText("es"), await pageText("de")];

async function batAndSuitcase(details) {
  const game = await server.newGame({ players: ["Ana", "Bernd"], ...details });
  await game.rewrite(({ state }) => {
    state.players[ANN].hand = ["Bat", "Egg", "Moon", "Sand", "Italy"];
    state.players[BOB].hand = ["Bear", "Dog", "Tent", "Pea", "Jam"];
    state.rows = ["Suitcase", "Box", "Castle", "Ant"].map((card) => [
      { card, by: null, modifier: "a", preposition: "in" },
    ]);
  });
  return game;
}

test("a Spanish and a German phone play one table, through a turn mail and a challenge", async () => {
  const game = await batAndSuitcase({ pace: { turnSeconds: 3000, voteSeconds: 60 } });
  const ana = await phone(game.links[ANN], { locale: "es-MX" });
  const bernd = await phone(game.links[BOB], { locale: "de-AT" });
  await tap(bernd, de.text.game.tellMe());
  await bernd.getByRole("dialog").getByRole("textbox").first().fill("bernd@example.com");
  await bernd.keyboard.press("Enter");
  const confirmation = await smtp.next("bernd@example.com");
  expect(confirmation.html).toContain('<html lang="de"');
  await server.request("/email/confirm", { body: { token: /#(\w+)/.exec(confirmation.text)[1] } });
  await bernd.close();

  expect((await handOf(ana))[0]).toBe("Murciélago");
  await compose(ana, { end: "small", claim: "Duerme ahí." });
  await ana.getByLabel(es.text.sentence.wordBefore({ card: "Maleta" })).selectOption("en mi");
  await confirm(ana, es.text.sentence.playIt());

  const mail = await smtp.next("bernd@example.com");
  expect(mail.subject).toMatch(/eine Fledermaus in meinen Koffer/);
  expect(mail.html).toContain("🦇 Fledermaus (Murciélago)");
  const again = await phone(game.links[BOB], { locale: "de" });
  await tap(again, new RegExp(`Fledermaus \\(Murciélago\\).*${de.text.pickle.judgeIt()}`));
  await sees(again, "Eine Fledermaus in meinem Koffer");
  await sees(again, "Duerme ahí.");
  expect(await again.locator(".original").allTextContents()).toEqual([
    " (Maleta)",
    " (Murciélago)",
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
  await heading(again, de.text.pickle.verdict({ card: "Fledermaus", stays: true }));
  await heading(ana, es.text.pickle.verdict({ card: "Murciélago", stays: true }));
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
  await sees(home, "Rucksack");
  await inspect(home, "home-de");
});
