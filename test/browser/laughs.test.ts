import { expect, test } from "vitest";
import { ServedGame } from "../support/server.ts";
import {
  ANN,
  BOB,
  CLEO,
  cards,
  clipboard,
  confirm,
  copiedLink,
  DEV,
  heading,
  phone,
  readPast,
  sees,
  server,
  tap,
  tapCard,
  watching,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

test("laughs are given with a thumb or while catching up, told, and rewarded", async () => {
  const game = await server.newGame({
    players: ["Ann", "Bob", "Cleo", "Dev"],
    options: { rowsToWin: 1 },
  });
  const dev = await phone(game.links[DEV]);
  await heading(dev, "Ann’s turn");
  await dev.goto("about:blank");
  const { card } = (await game.play(ANN, { claim: "Too soon?" })).table.open;
  const cleo = await phone(game.links[CLEO]);
  await confirm(cleo, "It fits, and it’s funny");
  expect((await game.view()).table.open.thumbs[CLEO]).toBe(true);
  await game.play(BOB, { row: 1 });
  await dev.goto(game.links[DEV]);
  await sees(dev, "Too soon?");
  await confirm(dev, `Laugh at ${card} 1`);
  await dev.getByRole("button", { pressed: true }).waitFor();
  await inspect(dev, "laughing-late");
  expect((await game.view()).table.open.thumbs[DEV]).toBe(null);

  const ann = await phone(game.links[ANN]);
  await heading(ann, `Cleo and Dev laughed at your ${card}`);
  await sees(ann, "Too soon?");
  await inspect(ann, "laughed-at");
  await game.playUntil(({ status }) => status === "over");
  const watcher = await watching(game);
  await sees(watcher, "Biggest laugh: Ann");
  await sees(watcher, "Too soon?");
  await inspect(watcher, "awards");
});

test("a player who passes sits the round out, and can still challenge", async () => {
  const game = await server.newGame();
  await game.restoreWith(({ state }) => state.rows[0].push(...state.rows[1], ...state.rows[2]));
  await game.play(ANN);
  await game.move(BOB, { type: "vote", play: 1, fits: true });
  const page = await phone(game.links[BOB]);
  await confirm(page, "Pass");
  await game.play(CLEO);
  await tap(page, "👎 No way");
  await confirm(page, "Challenge");
  expect((await game.view()).table.open.phase).toBe("defence");
});

test.each(["pickle", "mean", "party"])(
  "a running game of %s can be replayed from the group link",
  async (name) => {
    const game = await server.newGame({ game: name });
    await game.playUntil(({ version }) => version > (name === "party" ? 16 : 8));
    const log = await game.log();
    const page = await phone(game.groupLink);
    await tap(page, "Menu");
    await tap(page, "Watch the replay");
    const captions = page.locator(".captions");
    await captions.getByText(log[0].text).waitFor();
    await tap(page, "Next");
    await captions.getByText(log.find(({ at }) => at > log[0].at).text).waitFor();
    await tap(page, "Play");
    await sees(page, /^3 of/);
    await page.getByRole("slider").press("End");
    await captions.getByText(log.at(-1).text).waitFor();
    await inspect(page, `replay-${name}`);
    await tap(page, "Back to the game");
    expect(await cards(page).count()).toBe(0);
  },
);

test("“Try it now” deals a pun, picks a fight, waits for a writer, and ends with an invitation", async () => {
  const page = await phone("/", { isNew: true });
  await tap(page, "Try it now");
  await sees(page, "Go biggest on a row of four");
  await tap(page, "Got it");
  await sees(page, "Try a pun");
  expect(await page.locator(".clock").count()).toBe(0);
  const game = new ServedGame(server, [page.url()], page.url());
  const { tip } = (await game.view(ANN)).table;
  await expectInView(page, "try-1");
  await tapCard(page, tip.card);
  await sees(page, `Tap the + on the left of ${tip.outer}`);
  await tap(page, `Put ${tip.card} in ${tip.outer}`);
  await tap(page, "The other meaning!");
  await tap(page, "Play it");
  await readPast(page, `Dill laughed at your ${tip.card}`);
  await sees(page, "goes in if it breathes out");
  await expectInView(page, "try-2");
  await tap(page, "👎 No way");
  const waiting = page.waitForRequest("**/writing");
  await page.getByLabel("Why doesn’t it fit?").fill("Oh, come on.");
  await waiting;
  await confirm(page, "Challenge");
  await sees(page, "in half nineteen times");
  await confirm(page, "👎 No way");
  await heading(page, "is out!");
  await game.request(ANN, "/ballot", { kind: "end" });
  await tap(page, "Carry on");
  await page.getByRole("link", { name: "Play it with friends" }).waitFor();
  await sees(page, "Biggest laugh: Guest");
  await expectInView(page, "try-end");
  expect(await copiedLink(page, "Share it")).toBe(`${server.origin}/`);
  expect(await clipboard(page)).toMatch(/^The bots beat me.*The other meaning!/s);
  expect(await clipboard(page)).not.toContain("Guest");
});
