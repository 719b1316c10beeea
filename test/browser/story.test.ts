import { expect, test } from "vitest";
import {
  ANN,
  BOB,
  CLEO,
  confirm,
  phone,
  readPast,
  sees,
  server,
  tap,
  watching,
} from "./harness.ts";
import { inspect } from "./looks.ts";

const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

async function arguedGame() {
  const game = await server.newGame({ options: { rowsToWin: 1 } });
  await game.play(ANN, { claim: "Trust me on <b>this</b> one." });
  await game.move(BOB, { type: "challenge", play: 1 });
  await game.move(BOB, { type: "challenge", play: 1, reason: "It is four miles wide." });
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  await game.play(BOB, { row: 1 });
  await game.move(ANN, { type: "challenge", play: 2 });
  await game.move(BOB, { type: "concede", play: 2 });
  await game.play(CLEO);
  await game.play(ANN);
  await game.playUntil(({ status }) => status === "over");
  return game;
}

test("the group link tells the story, and shows pictures to save where it can't share them", async () => {
  const game = await arguedGame();
  const page = await watching(game);
  await tap(page, "Read the story");
  await sees(page, "Bob gave in");
  const row = await page.getByRole("article").first().innerText();
  const { sentence } = (await game.log()).find(({ type }) => type === "rowWon");
  expect(row.toLowerCase()).toContain(sentence.toLowerCase());
  expect(row).toMatch(
    /<b>this<\/b>.*Ann.*Bob challenged.*four miles.*Ann defended.*It folds.*stays, 1 for.*Cleo/s,
  );
  await inspect(page, "story");

  for (const name of ["Share row 1", "Share it"]) {
    const saved = page.waitForEvent("download");
    if (name === "Share it") await tap(page, "Back to the result");
    await tap(page, name);
    await page.getByRole("img", { name: "Your picture" }).evaluate((image) => image.decode());
    if (name === "Share it") await inspect(page, "picture");
    await page.getByRole("link", { name: "Download it" }).click();
    const download = await saved;
    const png = Buffer.concat(await (await download.createReadStream()).toArray());
    expect(sizeOf(png)).toEqual([1080, expect.toSatisfy((height) => height > 700)]);
    if (process.env.SCREENSHOTS) {
      await download.saveAs(`${process.env.SCREENSHOTS}/${name}.png`);
    }
    await tap(page, "Close");
  }
});

const canShareFiles = (page) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files = [] }) => {
      window.shared = files.map(({ name, type }) => `${name} ${type}`);
    };
  });

test("whoever ends a round can tell the group with the row's picture", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"] });
  for (const seat of [ANN, BOB, ANN]) await game.play(seat);
  await game.move(BOB, { type: "vote", play: 3, fits: true });
  await game.move(BOB, { type: "pass", round: 3 });
  const page = await phone(game.links[ANN], { before: canShareFiles });
  await confirm(page, "Pass");
  await readPast(page, "You took the row!");
  await expect
    .poll(async () => {
      await tap(page, "Tell the group");
      return page.evaluate(() => window.shared);
    })
    .toEqual(["pickle-post.png image/png"]);
});

test("a phone that can share files is handed the picture", async () => {
  const game = await arguedGame();
  const page = await watching(game, { before: canShareFiles });
  await tap(page, "Read the story");
  await tap(page, "Share row 1");
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual(["pickle-post.png image/png"]);
  expect(await page.getByRole("dialog").count()).toBe(0);
});
