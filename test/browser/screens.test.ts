import { expect, test } from "vitest";
import { SKIP } from "../support/players.ts";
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
  menu,
  phone,
  readPast,
  sees,
  server,
  tap,
} from "./harness.ts";
import { inspect } from "./looks.ts";

test("coming back shows each verdict, then the table, then the card to judge, once", async () => {
  const game = await server.newGame({
    players: ["Ann", "Bob", "Cleo", "Dev"],
  });
  const page = await phone(game.links[DEV]);
  await heading(page, "Ann’s turn");
  await page.goto("about:blank");
  const vote = (seat, play, fits = true) => game.move(seat, { type: "vote", play, fits });
  await game.play(ANN, { claim: "Obviously." });
  await game.move(BOB, { type: "challenge", play: 1 });
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await vote(BOB, 1, false);
  await vote(CLEO, 1);
  await vote(BOB, 1);
  expect((await game.runOutOfTime()).waitingOn).toEqual([CLEO]);
  await game.play(CLEO, { row: 1 });
  await vote(ANN, 2);
  await page.goto(game.links[DEV]);
  await sees(page, "stays, 2 for and 0 against");
  await readPast(page, "stays!");
  await heading(page, "Since you were here");
  // Ann's card has had its verdict, and Cleo's is about to be judged.
  await expect
    .poll(() => page.locator(".jokes > li").allTextContents())
    .toEqual([expect.stringMatching(/Bob ran out of time and missed a turn/)]);
  await inspect(page, "catching-up");
  await tap(page, "Carry on");
  await heading(page, "Does it fit?");
  await page.reload();
  await heading(page, "Does it fit?");
});

test("a first visit on your own turn lands on the hand", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  const page = await phone(game.links[BOB], { isNew: true });
  await heading(page, "Your turn");
  await sees(page, "Making your move accepts it");
  // The only clock that runs is for that card, and isn't the turn's.
  expect(await page.locator(".clock").count()).toBe(0);
  expect(await handOf(page)).toHaveLength(5);
});

test("a verdict is shown before the move that was held behind it, and a vote that ran out says so", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  await heading(page, "Your turn");
  await page.goto("about:blank");
  await game.play(ANN);
  await game.move(CLEO, { type: "challenge", play: 1 });
  await game.play(BOB, { row: 1, early: true, seen: 1 });
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await game.runOutOfTime();
  await page.goto(game.links[ANN]);
  await heading(page, "is out!");
  await page.reload();
  await sees(page, /ime ran out.*challenge/);
  await readPast(page, "is out!");
  await heading(page, "Does it fit?");
});

test("someone who is choosing a move isn't pulled away by a verdict, and sees it afterwards", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[CLEO]);
  await compose(page, { row: 3, claim: "Nearly done" });
  await game.play(ANN);
  await game.move(BOB, { type: "challenge", play: 1 });
  await game.move(ANN, { type: "concede", play: 1 });
  await game.move(BOB, SKIP);
  await button(page, "Play it").waitFor();
  expect(await page.getByLabel("Make your case").inputValue()).toBe("Nearly done");
  await confirm(page, "Play it");
  await heading(page, "is out!");
});

test("a sleeping game says so, and one tap wakes it", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"] });
  await game.runOutOfTime();
  await game.runOutOfTime();
  const page = await phone(game.links[BOB]);
  await heading(page, "The game is asleep");
  await inspect(page, "asleep");
  await confirm(page, "Wake it up");
  await heading(page, /turn|Over to/);
  expect((await game.view()).asleep).toBe(false);
});

test("long and odd names stay text, and a ten-card row fits 320 px", async () => {
  const players = [
    "W".repeat(32),
    "<img src=x onerror=alert(1)>",
    "ليلى",
    "さくら".repeat(10),
    "🥒".repeat(32),
    "@everyone",
  ];
  const game = await server.newGame({ players, options: { story: true, rowsToWin: 1 } });
  let page = await phone(game.links[ANN]);
  let { table } = await game.view();
  while (table.rows[0].length < 10) {
    const seat = table.turn;
    ({ table } = await game.play(seat, { claim: `<b>${"m".repeat(100)}</b>` }));
    if (table.rows[0].length === 3) {
      await page.locator(".nest .fresh").waitFor();
      await inspect(page, "long-names");
    }
    if (table.rows[0].length === 10) break;
    for (const step of [2, 3, 4]) {
      ({ table } = await game.move((seat + step) % 6, {
        type: "vote",
        play: table.plays,
        fits: true,
      }));
    }
  }
  // What the first phone has missed depends on how well it kept up.
  page = await phone(game.links[ANN]);
  await readPast(page, "Since you were here");
  await heading(page, "Does it fit?");
  await inspect(page, "ten-cards");
  expect(await page.locator(".scores bdi").allTextContents()).toEqual(players);
  expect(await page.locator("main img").count()).toBe(0);
  await tap(page, "👎 No way");
  await inspect(page, "ten-cards-challenged");
  await confirm(page, "Challenge");
  await game.move(CLEO, { type: "concede", play: 9 });
  await readPast(page, "is out!");
  await heading(page, "took the row!");
  await inspect(page, "ten-cards-won");
  await tap(page, "Carry on");
  await heading(page, /wins!/);
  await inspect(page, "long-names-result");
});

test("a turn by keyboard survives other players' updates", async () => {
  const game = await server.newGame();
  await game.play(ANN, { row: 3 });
  const page = await phone(game.links[BOB]);
  const focused = () =>
    page.evaluate(() => {
      const { activeElement } = document;
      return (
        activeElement.ariaLabel ?? (activeElement.querySelector("b") ?? activeElement).textContent
      );
    });
  async function tabTo(name, key = "Tab") {
    for (let presses = 0; (await focused()) !== name; presses++) {
      expect(presses, `${name} can be reached`).toBeLessThan(40);
      await page.keyboard.press(key);
    }
  }
  const { hand, rows, placed } = (await game.view(BOB)).table;
  await cards(page).first().waitFor();
  const said = placed[3].map(({ modifier, card }) => `${modifier} ${card}`.trim()).join(" in ");
  await page.getByRole("img", { name: new RegExp(`^${said}$`, "i") }).waitFor();

  await tabTo(hand[0]);
  await page.keyboard.press("Enter");
  await tabTo(`Put ${hand[0]} in ${rows[0][0]}`, "Shift+Tab");
  await page.keyboard.press("Space");
  await tabTo("Make your case, if you like");
  await page.keyboard.type("Half a ");
  await game.move(CLEO, { type: "challenge", play: 1 });
  await page.getByTitle(/^Ann.*to act/).waitFor();
  await page.keyboard.type("thought, ");
  await game.move(CLEO, { ...SKIP, early: true });
  await game.move(ANN, { type: "concede", play: 1 });
  await sees(page, "Turn ends in");
  await page.keyboard.type("finished.");
  await tabTo("Play it");
  await page.keyboard.press("Enter");
  await heading(page, "is out!");
  expect((await game.view()).table.open).toMatchObject({
    card: hand[0],
    end: "small",
    claim: "Half a thought, finished.",
  });
  await expect.poll(() => page.evaluate(() => document.activeElement !== document.body)).toBe(true);
});

test("the variants in force are listed, and shape the move", async () => {
  const game = await server.newGame({
    options: { allowOn: true, oneSentence: true, fiveRounds: true },
  });
  const page = await phone(game.links[ANN]);
  await compose(page, { end: "small" });
  await page.getByLabel("In or on").selectOption("on");
  await page.getByLabel("Make your case in one sentence").fill("It sits. It stays.");
  await confirm(page, "Play it");
  await sees(page, "Your claim must be a single sentence");
  await page.getByLabel("Make your case").fill("It sits there.");
  await confirm(page, "Play it");
  expect((await game.log()).at(-1).text).toMatch(/ on .*It sits there/);
  await tap(page, "Menu");
  await sees(page, "Round 1 of 5");
  await sees(page, "“On” counts too");
});

test("the menu's styles leave the players' strip as it was", async () => {
  const page = await phone((await server.newGame()).links[ANN]);
  const first = page.locator(".scores .avatar").first();
  const before = await first.boundingBox();
  await menu(page, "Players");
  await tap(page, "Close");
  expect(await first.boundingBox()).toEqual(before);
});

test("a newcomer who is reading how to play is left to finish, and is shown it once", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[BOB], { isNew: true });
  await heading(page, "This is In a Pickle");
  await game.move(ANN, SKIP);
  await sees(page, "It’s your go.");
  await tap(page, "Got it");
  await compose(page);
  await confirm(page, "Play it");
  await heading(page, "Over to Cleo");
  await sees(page, /^Bob put /);
});
