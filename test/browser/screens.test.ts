import { expect, test } from "vitest";
import { SKIP } from "../support/players.ts";
import {
  ANN,
  BOB,
  banner,
  CLEO,
  cards,
  confirm,
  DEV,
  inspect,
  phone,
  sees,
  server,
  tap,
} from "./harness.ts";

test("coming back shows a short list of what happened, and what to do", async () => {
  const game = await server.newGame({
    players: ["Ann", "Bob", "Cleo", "Dev"],
  });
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
  const page = await phone(game.links[DEV]);
  await banner(page, "Your turn");
  await sees(page, "Since you were here");
  const news = page.getByRole("region", { name: "News" }).getByRole("listitem");
  expect(await news.allTextContents()).toEqual([
    expect.stringMatching(/^Ann put .*Obviously/),
    expect.stringMatching(/^Bob challenged/),
    expect.stringMatching(/^Ann defended/),
    expect.stringMatching(/stays, 2 for and 0 against/),
    "Bob ran out of time and missed a turn.",
  ]);
  await page.getByRole("region", { name: "The last card" }).getByText("Cleo played").waitFor();
  await inspect(page, "catching-up");
  await page.reload();
  await banner(page, "Your turn");
  expect(await news.count()).toBe(0);
});

test("a sleeping game says so, and one tap wakes it", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"] });
  await game.runOutOfTime();
  await game.runOutOfTime();
  const page = await phone(game.links[BOB]);
  await banner(page, "The game is asleep");
  await inspect(page, "asleep");
  await confirm(page, "Wake it up");
  await sees(page, "Bob woke the game up");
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
  const page = await phone(game.links[ANN]);
  let { table } = await game.view();
  while (table.rows[0].length < 10) {
    const seat = table.turn;
    ({ table } = await game.play(seat, { claim: `<b>${"m".repeat(100)}</b>` }));
    if (table.rows[0].length === 3) {
      await page.locator(".rows .card.new").waitFor();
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
  await banner(page, "Does it fit?");
  await inspect(page, "ten-cards");
  expect(await page.locator(".seats bdi").allTextContents()).toEqual(players);
  expect(await page.locator("main img").count()).toBe(0);
  await confirm(page, "Challenge");
  await inspect(page, "ten-cards-challenged");
  await game.move(CLEO, { type: "concede", play: 9 });
  await banner(page, /wins!/);
  await inspect(page, "ten-cards-won");
});

test("a turn by keyboard survives other players' updates", async () => {
  const game = await server.newGame();
  await game.play(ANN, { row: 3 });
  const page = await phone(game.links[BOB]);
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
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
  await tabTo("Make your case (optional)");
  await page.keyboard.type("Half a ");
  await game.move(CLEO, { type: "challenge", play: 1 });
  await banner(page, "Challenged!");
  await page.keyboard.type("thought, ");
  await game.move(CLEO, { ...SKIP, early: true });
  await game.move(ANN, { type: "concede", play: 1 });
  await banner(page, "Your turn");
  await page.keyboard.type("finished.");
  await tabTo("Play it");
  await page.keyboard.press("Enter");
  await banner(page, "Waiting for thumbs");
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
  await sees(page, "Round 1 of 5");
  await cards(page).first().click();
  await page.locator(".spot.small").first().click();
  await page.getByLabel("In or on").selectOption("on");
  await page.getByLabel("Make your case in one sentence").fill("It sits. It stays.");
  await confirm(page, "Play it");
  await sees(page, "Your claim must be a single sentence");
  await page.getByLabel("Make your case").fill("It sits there.");
  await confirm(page, "Play it");
  expect((await game.log()).at(-1).text).toMatch(/ on .*It sits there/);
  await tap(page, "Menu");
  await sees(page, "“On” counts too");
});
