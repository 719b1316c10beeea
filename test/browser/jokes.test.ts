import { expect, test } from "vitest";
import { readerOf } from "../../shared/api/reader.ts";
import { PHRASES } from "../../shared/nouns/phrases.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  cards,
  clipboard,
  compose,
  confirm,
  copiedLink,
  DEV,
  heading,
  menu,
  PHONE,
  phone,
  readPast,
  sees,
  server,
  tap,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";
import { pageText } from "./page-text.ts";

const FOUR = { players: ["Ann", "Bob", "Cleo", "Dev"] };

/** Runs in the page. A picture's emoji and words aren't text. */
function largestText() {
  const sizeOf = (part) => Number.parseFloat(getComputedStyle(part).fontSize);
  const texts = [...document.querySelectorAll("main x-text")].filter((part) =>
    /\p{L}/u.test(part.textContent),
  );
  return texts.sort((a, b) => sizeOf(b) - sizeOf(a))[0].textContent;
}

test("a claim is the largest text, and its verdict shows and shares the whole argument", async () => {
  const game = await server.newGame(FOUR);
  const { card } = (await game.play(ANN, { claim: "He hates flying." })).table.open;
  const dev = await phone(game.links[DEV]);
  await heading(dev, "Does it fit?");
  expect(await dev.evaluate(largestText)).toBe("He hates flying.");
  await game.move(BOB, { type: "challenge", play: 1, reason: "Not through customs." });
  await game.move(ANN, { type: "defend", play: 1, text: "It has a passport." });
  await game.request(CLEO, "/chat", { text: "Between us, no." });
  await heading(dev, "Your vote");
  await confirm(dev, `Laugh at ${card}`);
  expect((await game.view()).table.open.thumbs[DEV]).toBeNull();
  await confirm(dev, "👎 No way");
  for (const seat of [BOB, CLEO]) await game.move(seat, { type: "vote", play: 1, fits: true });

  await heading(dev, `Ann’s ${card} stays!`);
  const words = ["He hates flying.", "Not through customs.", "It has a passport."];
  for (const said of words) await sees(dev.locator(".talk"), said);
  for (const name of ["Bob: fits", "Cleo: fits", "Dev: no way"])
    await dev.getByRole("img", { name }).waitFor();
  await dev.getByRole("button", { name: `Laugh at ${card} 1`, pressed: true }).waitFor();
  await inspect(dev, "whole-verdict");
  expect(await copiedLink(dev, "Share it")).toBe(game.groupLink);
  expect(await clipboard(dev)).toMatch(new RegExp([...words, "Over to Bob"].join(".*"), "s"));
  expect(await clipboard(dev)).not.toContain("Between us");
});

test("a card that others settle stays for whoever is reading it, and can still be laughed at", async () => {
  const game = await server.newGame(FOUR);
  const { card } = (await game.play(ANN, { claim: "Give me a moment." })).table.open;
  const dev = await phone(game.links[DEV]);
  await heading(dev, "Does it fit?");
  for (const seat of [BOB, CLEO]) await game.move(seat, { type: "vote", play: 1, fits: true });
  await heading(dev, `${card} stays!`);
  await sees(dev, "Give me a moment.");
  await confirm(dev, `Laugh at ${card}`);
  await inspect(dev, "settled");
  await tap(dev, "Carry on");
  await heading(dev, "Bob’s turn");
});

test("a card played behind an open one is shown to its player, and is in nothing that is shared", async () => {
  const game = await server.newGame(FOUR);
  const { card } = (await game.play(ANN, { claim: "In the open." })).table.open;
  const bob = await phone(game.links[BOB], { isNew: true });
  await compose(bob, { row: 1, claim: "Under wraps." });
  await confirm(bob, "Play it");
  await sees(bob.locator(".claim"), "Under wraps.");
  await sees(bob, `The others will see it once ${card} has been judged.`);
  await expectInView(bob, "held-joke");
  await copiedLink(bob, "Tell the group");
  expect(await clipboard(bob)).toMatch(/Ann: .*“In the open.”\nOver to/);
  expect(await clipboard(bob)).not.toContain("Under wraps");

  await bob.goto("about:blank");
  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  await bob.goto(game.links[BOB]);
  await heading(bob, "Since you were here");
  await sees(bob, "Your card is on the table");
  await sees(bob, "Under wraps.");
});

test("a mail's button shows what was missed, and the card to judge, before the turn", async () => {
  const game = await server.newGame();
  const cleo = await phone(game.links[CLEO]);
  await heading(cleo, "Ann’s turn");
  await cleo.goto("about:blank");
  await game.play(ANN, { claim: "The first." });
  await game.play(BOB, { row: 1, claim: "The second." });
  await cleo.goto(`${game.links[CLEO]}/turn`);
  await sees(cleo, "The first.");
  await readPast(cleo, "Since you were here");
  await heading(cleo, "Does it fit?");
  await sees(cleo, "The second.");
});

function canTranslate(page) {
  return page.addInitScript(() => {
    const tool = (methods) => ({
      availability: async () => "available",
      create: async () => methods,
    });
    const detect = async (text) => [
      { detectedLanguage: text.includes("¿") ? "es" : "de", confidence: 0.9 },
    ];
    window.LanguageDetector = tool({ detect });
    window.Translator = tool({ translate: async (text) => `Auf Deutsch: ${text}` });
  });
}

test("a phrase tapped in Spanish is read in German, and typed words can be translated", async () => {
  const game = await server.newGame();
  const [es, de] = [await pageText("es"), await pageText("de")];
  const ann = await phone(game.links[ANN], { locale: "es" });
  const bob = await phone(game.links[BOB], { locale: "de", before: canTranslate });
  await compose(ann);
  const phrase = ann.locator(".phrases button").last();
  const spanish = await phrase.textContent();
  const name = Object.keys(PHRASES).find(
    (name) => readerOf("es").inWords(PHRASES[name]) === spanish,
  );
  await phrase.click();
  await confirm(ann, es.text.sentence.playIt());
  await sees(bob.locator(".claim"), readerOf("de").inWords(PHRASES[name]));
  await game.move(CLEO, { type: "challenge", play: 1, reason: "¿En serio?" });
  await tap(bob, de.text.laughs.translate());
  await sees(bob, "Auf Deutsch: ¿En serio?");
  expect(await button(bob, de.text.laughs.translate()).count()).toBe(0);
});

test("the menu changes the language of a page whose address names one", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN].replace("#", "?lang=fr#"));
  await tap(page, "Menu");
  await tap(page, "English");
  await heading(page, "Your turn");
});

test("remarks of 500 characters leave the vote in the window", async () => {
  const game = await server.newGame();
  const long = "Wholly unbelievable. ".repeat(23).trim();
  await game.play(ANN, { claim: long });
  await game.move(BOB, { type: "challenge", play: 1, reason: long });
  await game.move(ANN, { type: "defend", play: 1, text: long });
  const page = await phone(game.links[CLEO]);
  const { y, height } = await button(page, "👍 Fits").boundingBox();
  expect(y + height).toBeLessThanOrEqual(PHONE.height);
});

test("a fourth card on the small end says who will lead, and Back returns to the table", async () => {
  const game = await server.newGame();
  await game.restoreWith(({ state }) => {
    state.rows[0].push(...state.rows[1], { ...state.rows[2][0], by: CLEO });
  });
  const page = await phone(game.links[ANN]);
  await compose(page, { end: "small" });
  await sees(page, "and Cleo will lead");
  expect(await page.getByRole("checkbox").count()).toBe(0);
  await page.goBack();
  await heading(page, "Where does");
  await page.locator(".spot.large-end").first().click();
  await sees(page, "and you will lead");
  await page.getByLabel("take the row for me").uncheck();
  await confirm(page, "Play it");
  await game.move(BOB, { type: "vote", play: 1, fits: true });
  const bob = await phone(game.links[BOB]);
  await sees(bob, "Ann leads. Go bigger");
  expect(await button(bob, /Pass/).count()).toBe(1);
  for (const seat of [BOB, CLEO]) await game.move(seat, { type: "pass", round: 1 });
  await sees(bob, "Ann leads, and can go bigger or pass.");
  await sees(page, "You lead. Pass to take the row.");
  await confirm(page, "Pass");

  await readPast(bob, "Ann took the row!");
  await menu(bob, "Watch the replay");
  await bob.getByRole("slider").press("End");
  await sees(bob.locator(".captions"), "Ann took the row");
  await bob.locator(".round .nest").waitFor();
});

test("the second tap on a button does nothing to the screen that follows", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.restoreWith(({ state }) => {
    state.players[ANN].hand = [6, 9];
    state.players[BOB].hand = [1, 2];
  });
  const { step } = (await game.view()).table;
  await game.move(ANN, { type: "play", step, card: 6, count: 1, direction: "up" });
  const page = await phone(game.links[BOB], {
    guardsTaps: true,
    before: (page) => page.clock.install(),
  });
  await button(page, "Take 1 pile").click({ trial: true });
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await confirm(page, "Take 1 pile");
  await heading(page, "Over to Cleo");
  const tappable = () =>
    page
      .locator("main :is(button, input, a)")
      .evaluateAll(
        (all) => all.filter((one) => getComputedStyle(one).pointerEvents !== "none").length,
      );
  expect(await tappable()).toBe(0);
  await page.clock.resume();
  await expect.poll(tappable).toBeGreaterThan(1);
  await sees(page.locator(".haul"), "+3");
  await inspect(page, "haul");
});

test("a timeout with an 8 tells of the swap, in sentences", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.restoreWith(({ state }) => {
    state.drawDeck = [];
    state.players[ANN].hand = [8, 9];
  });
  const page = await phone(game.links[ANN]);
  await sees(page, /^Tap any card\.$/);
  await page.goto("about:blank");
  await game.runOutOfTime();
  await page.goto(game.links[ANN]);
  await readPast(page, "You ran out of time!");
  await sees(
    page,
    "You ran out of time! The game played an 8 for you. That swapped your hand with Bob’s: you gave 1 and got 5.",
  );
});

test("a refusal goes with the next card", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  const page = await phone(game.links[CLEO]);
  await page.route("**/moves", (route) =>
    route.continue({ postData: route.request().postData().replace('"play":1', '"play":9') }),
  );
  await confirm(page, "👍 Fits");
  await page.getByRole("alert").waitFor();
  await game.play(BOB, { row: 1, claim: "A later card." });
  await sees(page, "A later card.");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a card that is to be swapped says so, even after a double tap", async () => {
  const game = await server.newGame({ game: "party" });
  const page = await phone(game.links[ANN]);
  await tap(page, "Swap or pass");
  await cards(page).first().dblclick();
  await tap(page, "Swap, and play");
  await cards(page).first().getByRole("img", { name: "to be swapped" }).waitFor();
});
