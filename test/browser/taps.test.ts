// A tap does what the screen said.
import { expect, test } from "vitest";
import { MINUTE } from "../../shared/base/time.ts";
import { REMARK_LIMIT } from "../../shared/text/player-text.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  cards,
  compose,
  confirm,
  DEV,
  handOf,
  heading,
  phone,
  readPast,
  sees,
  server,
  tap,
  tapCard,
} from "./harness.ts";
import { inspect } from "./looks.ts";

const types = async (game) => (await game.log()).map(({ type }) => type);

/** Whether a finger on this button, in the instant after it appears, would press it. */
async function takesTapOnAppearing(page, name, bringItOn, beside = "") {
  await page.evaluate(
    ([name, beside]) => {
      window.takesTap = new Promise((resolve) => {
        const earlier = [...document.querySelectorAll("button")];
        new MutationObserver(() => {
          const found = [...document.querySelectorAll("button")].find(
            (one) =>
              one.textContent === name && (!earlier.includes(one) || one.closest(".just-appeared")),
          );
          if (!found || !document.querySelector(".screen").textContent.includes(beside)) return;
          const { x, y } = found.getBoundingClientRect();
          resolve(found.contains(document.elementFromPoint(x + 20, y + 20)));
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
      });
    },
    [name, beside],
  );
  await bringItOn();
  return page.evaluate(() => window.takesTap);
}

test("double clicks on Play, Challenge, Give in and Swap have one effect each", async () => {
  const game = await server.newGame();
  const ann = await phone(game.links[ANN], { guardsTaps: true });
  const bob = await phone(game.links[BOB], { guardsTaps: true });
  await heading(bob, "Ann’s turn");
  await compose(ann);
  await button(ann, "Play it").dblclick({ delay: 60 });
  await tap(bob, "👎 No way");
  await button(bob, "Challenge").dblclick({ delay: 60 });
  await tap(ann, "Give in");
  await sees(ann, "is thrown out, and your turn is over");
  expect(await types(game)).toEqual(["deal", "play", "challenge"]);
  await button(ann, "Yes, give in").dblclick({ delay: 60 });
  await readPast(bob, "is out!");
  await tap(bob, "Swap cards");
  await cards(bob).first().click();
  await button(bob, "Swap 1 card").dblclick({ delay: 60 });
  await heading(bob, /Cleo/);
  expect(await types(game)).toEqual(["deal", "play", "challenge", "falls", "exchange"]);
  expect((await game.view()).table.ready).toEqual([]);
});

test("a second tap on Fits doesn't approve the card that was held behind the first", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  await game.play(BOB, { row: 1, early: true, seen: 0, claim: "The second." });
  const page = await phone(game.links[CLEO], { guardsTaps: true });
  await button(page, "👍 Fits").click({ trial: true });
  const approve = () => tap(page, "👍 Fits");
  expect(await takesTapOnAppearing(page, "👍 Fits", approve, "The second.")).toBe(false);
  await confirm(page, "👍 Fits");
  expect((await game.log()).at(-1)).toMatchObject({ type: "stands", play: 2 });
});

test("the browser's Back goes one step back from the instant that a step appears", async () => {
  const game = await server.newGame({ game: "party" });
  // No timer or frame ever runs, as on a phone that is too busy for them.
  const before = (page) => page.clock.pauseAt(Date.now() + MINUTE);
  const page = await phone(game.links[ANN], { before });
  await cards(page).first().click();
  await page.locator(".ends button").first().click();
  await button(page, "Play it").waitFor();
  await page.goBack();
  expect(page.url()).toBe(game.links[ANN]);
  await heading(page, "Go smaller");
});

test("a place chosen out of turn is cleared when a Pickle Round begins, and the player told", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob", "Cleo", "Dev"] });
  const page = await phone(game.links[DEV]);
  await compose(page, { row: 2, claim: "For the third row." });
  for (const seat of [ANN, BOB, CLEO]) {
    const { table } = await game.play(seat);
    if (seat !== CLEO)
      await game.move((seat + 3) % 4 === DEV ? CLEO : ANN, {
        type: "vote",
        play: table.plays,
        fits: true,
      });
  }
  await sees(page, "A Pickle Round has begun, so choose again");
  expect(await button(page, /^Play it/).count()).toBe(0);
});

test("a page that the browser has translated stays live, and its cards are left alone", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  const hand = await handOf(page);
  // As Chrome does it: each text node gives way to a font element.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        if (!node.parentElement.translate || node.parentElement.closest("font, textarea")) continue;
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    });
  for (const index of [0, 1]) {
    await translate();
    await cards(page).nth(index).click();
    await expect.poll(() => page.locator("h1").innerText()).toBe(`Where does ${hand[index]} go?`);
  }
  expect(await page.locator(".noun font").count()).toBe(0);
  await page.locator(".spot").first().click();
  await translate();
  await confirm(page, "Play it");
  await heading(page, "Over to Bob");
  expect((await game.view()).table.open.card).toBe(hand[1]);
});

test("a challenge can be withdrawn, and not made again", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob", "Cleo", "Dev"] });
  await game.play(ANN);
  const page = await phone(game.links[CLEO]);
  await tap(page, "👎 No way");
  await confirm(page, "Challenge");
  await tap(page, "See the table");
  await confirm(page, "On second thoughts, it fits");
  expect((await game.view()).table.open).toMatchObject({ phase: "unchallenged", challenges: [] });
  await tap(page, "See the table");
  await tap(page, /Ann played/);
  await heading(page, "Ann’s card");
  expect(await button(page, "👎 No way").count()).toBe(0);
});

test("a move left ready keeps its “on”, and taking it back keeps its claim", async () => {
  const game = await server.newGame({ options: { allowOn: true } });
  const page = await phone(game.links[BOB]);
  const [card] = await handOf(page);
  await compose(page, { claim: "It balances." });
  await page.getByLabel("In or on").selectOption("on");
  await confirm(page, "Play it on my turn");
  await tap(page, "See the table");
  await sees(page, new RegExp(`✓ .* on ${card}\\.`));
  await confirm(page, "Take back");
  await page.locator(".spot").last().click();
  expect(await page.getByLabel("Make your case").inputValue()).toBe("It balances.");
});

test("a reason that comes too late stays on screen, and can go to the chat", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  const page = await phone(game.links[CLEO]);
  await tap(page, "👎 No way");
  await page.getByLabel("Why doesn’t it fit?").fill("Half a thou");
  await game.move(BOB, { type: "challenge", play: 1 });
  await game.move(ANN, { type: "defend", play: 1, text: "Quick off the mark." });
  await heading(page, "The game moved on");
  await sees(page, "Half a thou");
  await inspect(page, "too-late");
  await tap(page, "Say it in the chat");
  expect(await page.getByLabel("Say something").inputValue()).toBe("Half a thou");
});

test("a message's answer doesn't wipe the next, and one that fails comes back", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  await tap(page, "Chat");
  const field = page.getByLabel("Say something");
  async function sendThenType(next) {
    const stalled = Promise.withResolvers();
    await page.route("**/chat", stalled.resolve, { times: 1 });
    await tap(page, "Send");
    await expect.poll(() => field.inputValue()).toBe("");
    await field.fill(next);
    expect(await button(page, "Send").isDisabled()).toBe(true);
    await field.press("Enter");
    return stalled.promise;
  }
  await field.fill("First");
  await (await sendThenType("Second")).continue();
  await page.locator(".said").getByText("First").waitFor();
  expect(await field.inputValue()).toBe("Second");
  await (await sendThenType("Third")).abort();
  await expect.poll(() => field.inputValue()).toBe("Second Third");
});

test("too long a claim is refused beside its box, before it is sent", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  await compose(page, { claim: "x".repeat(REMARK_LIMIT.characters + 3) });
  await tap(page, "Play it");
  await sees(page, `That’s 3 over the limit of ${REMARK_LIMIT.characters} characters.`);
  expect(await types(game)).toEqual(["deal"]);
});

test("a card with the name of a button is a card, and the button still works", async () => {
  const game = await server.newGame();
  const hand = ["Menu", "Play", "Egg", "Moon", "Sand"];
  await game.restoreWith(({ state }) => (state.players[ANN].hand = hand));
  const page = await phone(game.links[ANN]);
  await tapCard(page, "Menu");
  await heading(page, "Where does Menu go?");
  await tap(page, "Menu");
  await button(page, "Copy my own link").waitFor();
});
