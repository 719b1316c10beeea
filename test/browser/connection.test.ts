import { expect, test } from "vitest";
import { DAY } from "../../shared/base/time.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  compose,
  confirm,
  handOf,
  heading,
  phone,
  sees,
  server,
  showAgain,
  silenceSocket,
  tap,
} from "./harness.ts";
import { inspect } from "./looks.ts";

const types = async (game) => (await game.log()).map(({ type }) => type);

test("a move whose answer is lost is sent again under its id, even after a reload", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  const ids = [];
  let losing = true;
  await page.route("**/moves", async (route) => {
    ids.push(route.request().postDataJSON().id);
    const response = await route.fetch();
    await (losing ? route.abort() : route.fulfill({ response }));
  });
  await compose(page, { claim: "Once only." });
  await tap(page, "Play it");
  await sees(page, "This is safe here");
  await expect.poll(() => ids.length).toBeGreaterThan(1);
  await page.reload();
  losing = false;
  await button(page, "Tell the group").waitFor();
  expect(new Set(ids).size).toBe(1);
  expect(await types(game)).toEqual(["deal", "play"]);
  expect(await page.getByLabel("Make your case").count()).toBe(0);
});

test("a stale tab's move is refused, and it catches up with its text intact", async () => {
  const game = await server.newGame();
  const deaf = async (page) => {
    await page.clock.install();
    await silenceSocket(page);
  };
  const page = await phone(game.links[BOB], { before: deaf });
  await compose(page, { claim: "Worth keeping." });
  await page.route(/\/games\/\w+$/, () => {});
  await game.play(ANN);
  await confirm(page, "Play it on my turn");
  await sees(page, "That row has changed");
  await heading(page, "Where does");
  await page.locator(".spot").last().click();
  expect(await page.getByLabel("Make your case").inputValue()).toBe("Worth keeping.");
});

test("a defence sent while the server is down lands once when it is back", async () => {
  const game = await server.newGame();
  await game.play(ANN);
  await game.move(BOB, { type: "challenge", play: 1 });
  const page = await phone(game.links[ANN]);
  await page.getByLabel("Your defence").fill("It is a very small one.");
  await page.reload();
  await button(page, "Defend it").waitFor();
  await server.stop();
  await tap(page, "Defend it");
  await sees(
    page,
    "This is safe here, and goes as soon as it can if you keep the page open: your defence",
  );
  await inspect(page, "offline");
  await server.start();
  await heading(page, "Over to Bob and Cleo");
  expect(await types(game)).toEqual(["deal", "play", "challenge", "defend"]);
});

test("a move that is waiting to go is named, and can't be half replaced", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  const [card] = await handOf(page);
  await compose(page, { claim: "The first." });
  const stalled = Promise.withResolvers();
  await page.route("**/moves", stalled.resolve, { times: 1 });
  await tap(page, "Play it");
  await sees(page, new RegExp(`^Sending: .* in ${card}…`));
  await page.context().setOffline(true);
  await (await stalled.promise).abort();
  await sees(page, new RegExp(`keep the page open: .* in ${card}`));
  expect(await page.locator(".screen-foot :is(button, textarea)").count()).toBe(0);
  await page.context().setOffline(false);
  await heading(page, "Over to Bob");
  expect((await game.view()).table.open).toMatchObject({ card, claim: "The first." });
});

test("a game from a newer release shows the server's message", async () => {
  const game = await server.newGame();
  await game.rewrite((record) => record.format++);
  const { message } = await game.view().catch((refusal) => refusal);
  const page = await phone(game.links[ANN]);
  await heading(page, "This game can’t be opened just now");
  await sees(page, message.replace("newer_format: ", ""));
});

test.each([
  ["is shown again", showAgain],
  ["gets no answer to its ping", (page) => page.clock.runFor(31_000)],
])("a page whose socket died silently catches up when it %s", async (_, wake) => {
  const game = await server.newGame();
  let heard = 0;
  const before = async (page) => {
    await page.clock.install();
    await page.routeWebSocket("**/live", (socket) => {
      socket.connectToServer().onMessage((message) => heard++ === 0 && socket.send(message));
    });
  };
  const page = await phone(game.links[BOB], { before });
  await expect.poll(() => heard).toBe(1);
  await heading(page, "Ann’s turn");
  await page.clock.pauseAt(Date.now() + 5000);
  await game.play(ANN);
  await expect.poll(() => heard).toBe(2);
  await wake(page);
  await heading(page, "Does it fit?");
});

test("a vote is settled by its alarm after a restart, with nobody connected", async () => {
  const game = await server.newGame({ pace: { voteSeconds: 4 } });
  await game.play(ANN);
  await game.move(CLEO, { type: "challenge", play: 1 });
  const { deadline } = await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await server.stop();
  await server.start();
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, deadline - Date.now()) + 4000));
  const asked = Date.now();
  const verdict = (await game.log()).at(-1);
  expect(verdict).toMatchObject({ type: "falls", timedOut: true });
  expect(verdict.at).toBeLessThan(asked);
});

test("the countdown follows the server, and the time is the device's zone's", async () => {
  const game = await server.newGame({ pace: { turnSeconds: 10 * 3600 } });
  const before = (page) => page.clock.install({ time: Date.now() + DAY });
  const page = await phone(game.links[ANN], { before, timezoneId: "Asia/Tokyo" });
  const format = { timeZone: "Asia/Tokyo", hour: "numeric", minute: "2-digit" };
  const time = new Date((await game.view()).deadline).toLocaleTimeString("en-GB", format);
  await sees(page, new RegExp(`Turn ends in 10 h \\w+ 0?${time.replace(/^0/, "")}`));
});
