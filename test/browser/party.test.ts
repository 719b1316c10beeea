import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { ServedGame } from "../support/server.ts";
import {
  button,
  cards,
  clipboard,
  confirm,
  copiedLink,
  heading,
  nameFriends,
  PHONE,
  phone,
  pickGame,
  readPast,
  sees,
  server,
  showAgain,
  skipReveal,
  skipToFavourite,
  tap,
} from "./harness.ts";
import { expectInView, expectOnScreen, inspect, TELEVISION } from "./looks.ts";

const KOFI = 1;
const CLAIMS = [
  "The minibar was all pickles.",
  "Four houses first.",
  "Literally.",
  "",
  "I flew to Oslo.",
];

/** What a friend with no phone in the test does in a step. They all like Kofi's cards best. */
async function takeStep(game, seat, step) {
  if (step > 1) {
    const { n } = (await game.view(KOFI)).table.entries.find(({ yours }) => yours);
    await game.move(seat, { type: "vote", step, picks: [n] });
  }
  if (step === 5) return;
  const [card] = (await game.view(seat)).table.hand;
  await game.move(seat, { type: "play", step, card, row: seat % 4, claim: CLAIMS[seat % 5] });
}

test("eight friends finish a party beside the big screen, with a latecomer and one who never answers", async () => {
  const maya = await phone("/");
  await pickGame(maya, "In a Pickle");
  await maya.getByLabel("Your name").fill("Maya");
  await tap(maya, "Invite the group chat");
  await tap(maya, "More than 6 of you? Play Pickle Party");
  await maya.getByRole("group", { name: "How many cards each?" }).getByLabel(/^4/).check();
  await inspect(maya, "party-new");
  await tap(maya, "Make the invitation");
  const invitation = await copiedLink(maya, "Invite the group");
  const screenLink = await maya.getByRole("link", { name: "Big screen" }).getAttribute("href");
  const tv = await phone(screenLink, { ...TELEVISION, before: (page) => page.clock.install() });
  async function join(name, isLate) {
    const page = await phone(invitation);
    if (isLate) await tap(page, "I’m new");
    await page.getByLabel("Your name").fill(name);
    await tap(page, "Join");
    await page.getByTitle(`${name}, you`).waitFor();
    return page;
  }
  const kofi = await join("Kofi");
  const pages = [maya, kofi];
  const game = new ServedGame(server, [maya.url(), kofi.url()], invitation);
  for (const name of ["Abuela", "Jo", "Leo", "Raj", "Sleepy"])
    game.links.push((await game.request(null, "/join", { name })).link);
  await sees(tv, "Sleepy");
  await tv.getByRole("img", { name: "QR code" }).waitFor();
  await expectOnScreen(tv, "lobby");
  await expectInView(maya, "party-lobby");
  await tap(maya, "Start with who’s here");
  await heading(maya, "Go smaller");

  for (const step of [1, 2, 3, 4, 5]) {
    if (step === 2) pages.push(await join("Marta", true));
    for (const seat of [2, 3, 4, 5]) await takeStep(game, seat, step);
    for (const [index, page] of pages.entries()) {
      const look = (name) => index === 0 && step === 3 && inspect(page, `party-${name}`);
      if (step > 2) {
        await skipToFavourite(page);
        await look("reveal");
        if (index === 2 && step === 3) {
          await confirm(page, /^Laugh at/);
          await readPast(kofi, "Marta laughed");
        }
        await tap(page, "Carry on");
      }
      if (step > 1) {
        await page.locator(".star").first().click();
        await look("vote");
        await confirm(page, /^Done/);
      }
      if (step === 5) continue;
      await heading(page, step % 2 ? "Go smaller" : /Go bigger|Pickle Round/);
      await cards(page).first().click();
      await look("play");
      await page
        .locator(".ends button")
        .nth(index % 4)
        .click();
      await page.getByLabel("Make your case").fill(CLAIMS[index % 5]);
      await look("sentence");
      await confirm(page, "Play it");
      if (index !== 0 || step !== 3) continue;
      await look("after");
      await tap(page, "See the table");
      await sees(page, "in secret");
      await look("waiting");
      await tv.clock.runFor(30_000);
      await heading(tv, "Vote, then play a card");
      await expectOnScreen(tv, "vote");
    }
    if (step === 1) await expectOnScreen(tv, "first");
    if (step > 2) continue;
    await sees(tv, "Waiting for Sleepy");
    await game.runOutOfTime();
    for (const page of [...pages, tv]) await showAgain(page);
    await sees(tv, `Step ${step + 1} of 5`);
  }

  await skipToFavourite(maya);
  await tap(maya, "Next");
  await heading(maya, "And all together now…");
  await expectInView(maya, "party-rows");
  await tap(maya, "Carry on");
  await sees(maya, "Card of the party");
  await sees(maya, "Biggest laugh");
  await inspect(maya, "party-result");
  await expect
    .poll(async () => {
      await tv.clock.runFor(6000);
      return tv.locator("h1").textContent();
    })
    .toMatch(/wins?!/);
  await expectOnScreen(tv, "result");
  expect((await game.view()).seats.map(({ role }) => role).slice(-2)).toEqual(["away", "player"]);
  await tap(maya, "Play again");
  await expect
    .poll(async () => {
      await tv.clock.runFor(6000);
      return tv.locator("h1").textContent();
    })
    .toBe("Go smaller");
}, 400_000);

test("in a party of thirty at 320 px, your result comes at once, and stars are counted", async () => {
  const players = range(30).map((seat) => `Guest ${seat}`);
  const game = await server.newGame({ game: "party", players });
  await game.playUntil(({ table }) => table.step === 5);
  const page = await phone(game.links[29]);
  await skipToFavourite(page);
  await sees(page.locator(".your-result"), "+1 for voting");
  await tap(page, "See who played all 30");
  expect(await page.locator(".joke-line").count()).toBe(30);
  await inspect(page, "party-every-joke");
  await page.goBack();
  await tap(page, "Carry on");
  await heading(page, "Pick up to 3");
  await sees(page, "0 of 30 are done");
  await page.setViewportSize({ width: 320, height: 568 });
  for (const index of [0, 9, 20, 25]) await page.locator(".star").nth(index).click();
  await sees(page, "★ 3 of 3. Take one back");
  expect(await page.locator(".star").first().getAttribute("aria-pressed")).toBe("true");
  const bottomOf = async (part) => part.evaluate((part) => part.getBoundingClientRect().bottom);
  expect(await bottomOf(button(page, /^Done/))).toBeLessThanOrEqual(568);
  await confirm(page, /^Done/);
  await heading(page, "Go smaller");
  expect(await bottomOf(cards(page).first())).toBeLessThanOrEqual(568);
  await page.setViewportSize(PHONE);
  await expectInView(page, "party-eight-rows");
  await tap(page, "Change my vote");
  await inspect(page, "party-thirty");

  await game.playUntil(({ status }) => status === "over");
  await skipReveal(page);
  const { place } = (await game.view()).ranking.places.find(({ seat }) => seat === 29);
  await sees(page.locator(".places li", { hasText: "Guest 29" }), `${place}`);
  await tap(page, "All 30 places");
  expect(await page.locator(".places li").count()).toBe(30);
}, 200_000);

test("a star and a laugh count when they are tapped, and a claim stays with its card", async () => {
  const game = await server.newGame({ game: "party" });
  const page = await phone(game.links[0]);
  const claim = page.getByLabel("Make your case");
  async function choose(card) {
    await cards(page).nth(card).click();
    if (!(await claim.isVisible())) await page.locator(".ends button").first().click();
  }
  await choose(0);
  await claim.fill("For the first.");
  await confirm(page, "Play it");
  await sees(page.locator(".claim"), "For the first.");
  expect(await copiedLink(page, "Tell the group")).toBe(game.groupLink);
  expect(await clipboard(page)).toMatch(
    /^What fits inside one of these\?\n.*\nOver to Bob and Cleo/,
  );
  await tap(page, "Close");
  await tap(page, "See the table");
  await tap(page, "Change my card");
  await choose(1);
  expect(await claim.inputValue()).toBe("");
  await page.goBack();
  await choose(0);
  expect(await claim.inputValue()).toBe("For the first.");

  await game.playUntil(({ table }) => table.step === 2);
  await page.locator(".star").first().click();
  await page.locator(".ballot .laugh").last().click();
  await expect.poll(async () => (await game.view(0)).table.laughed).toHaveLength(1);
  expect((await game.view()).waitingOn).toContain(0);
  const { entries } = (await game.runOutOfTime()).table.results;
  expect(entries.map(({ picks, laughs }) => [picks, laughs]).sort()).toEqual([
    [0, []],
    [0, [0]],
    [1, []],
  ]);
});

test("a joke that did well is shown to its player however late, and a latecomer gets no old reveal", async () => {
  const game = await server.newGame({ game: "party", players: ["Maya", "Kofi", "Jo", "Leo"] });
  const kofi = await phone(game.links[KOFI]);
  await heading(kofi, "Go smaller");
  await kofi.goto("about:blank");
  for (const seat of range(4)) await takeStep(game, seat, 1);
  for (const step of [2, 3]) {
    for (const seat of [0, 2, 3]) {
      if (step === 2) await takeStep(game, seat, step);
      else await game.move(seat, { type: "vote", step, picks: [] });
    }
    await game.runOutOfTime();
  }
  await kofi.goto(game.links[KOFI]);
  await heading(kofi, /^Your .* got 3 stars/);
  await sees(kofi, CLAIMS[KOFI]);

  const { link } = await game.request(null, "/join", { name: "Marta" });
  const marta = await phone(link);
  await heading(marta, /Go bigger/);
  await marta.reload();
  await heading(marta, /Go bigger/);
});

test.each([
  ["Pickle Party", { turnSeconds: null, voteSeconds: 150 }],
  ["MEAN!", { turnSeconds: 120 }],
])("“Right now” sets the clock for %s", async (title, pace) => {
  const page = await phone("/");
  await pickGame(page, title);
  await nameFriends(page, "Bob, Cleo");
  await page.getByLabel("Right now").check();
  if (pace.turnSeconds) await page.getByLabel("A timer of 2 minutes").check();
  await tap(page, "Deal the cards");
  const game = new ServedGame(server, [], await copiedLink(page, "Copy the group link"));
  expect((await game.view()).pace).toMatchObject(pace);
});
