import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { ServedGame } from "../support/server.ts";
import {
  button,
  cards,
  confirm,
  copiedLink,
  heading,
  nameFriends,
  phone,
  readPast,
  sees,
  server,
  showAgain,
  tap,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

const KOFI = 1;
const TELEVISION = { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" };
const CLAIMS = [
  "The minibar was all pickles.",
  "Four houses first.",
  "Literally.",
  "",
  "I flew to Oslo.",
];

/** Nothing runs off a screen that nobody can scroll. */
async function expectOnScreen(page, name) {
  const cutOff = await page.evaluate(() =>
    [...document.querySelectorAll(".show *")]
      .filter((part) => !part.closest(".confetti, svg, .unseen"))
      .filter(
        (part) =>
          part.getBoundingClientRect().bottom > innerHeight ||
          part.getBoundingClientRect().right > innerWidth,
      )
      .map((part) => part.outerHTML),
  );
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `${process.env.SCREENSHOTS}/tv-${name}.png` });
  expect(cutOff, name).toEqual([]);
}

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
        await heading(page, "The favourite is…");
        await look("reveal");
        if (index === 2 && step === 3) {
          await confirm(page, /^Laugh at/);
          await readPast(pages[(await game.log()).at(-1).of], "Marta laughed");
        }
        await tap(page, "Carry on");
      }
      if (step > 1) {
        await page.locator("button.entry").first().click();
        await look("vote");
        await confirm(page, /^Vote/);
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
      await expect
        .poll(async () => {
          await tv.clock.runFor(250);
          return tv.locator("h1").textContent();
        })
        .toMatch(/With \d|The favourite/);
      await expectOnScreen(tv, "reveal");
      for (const _ of range(4)) await tv.clock.runFor(6000);
      await tv.clock.resume();
      await heading(tv, "Vote, then play a card");
      await expectOnScreen(tv, "vote");
    }
    if (step === 1) await expectOnScreen(tv, "first");
    if (step > 2) continue;
    await sees(tv, "Waiting for Sleepy");
    // The reveal then stays until the test has looked at it.
    if (step === 2) await tv.clock.pauseAt(await tv.evaluate(() => Date.now() + 60_000));
    await game.runOutOfTime();
    for (const page of [...pages, tv]) await showAgain(page);
    await sees(tv, `Step ${step + 1} of 5`);
  }

  await heading(maya, "Nobody picked these");
  await inspect(maya, "party-unpicked");
  while (!(await button(maya, "Carry on").isVisible())) await tap(maya, "Next");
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
  await heading(tv, "Go smaller");
}, 400_000);

test("thirty names and thirty entries are easy at 320 px, and fit the big screen", async () => {
  const players = range(30).map(
    (seat) => `${["Maximiliana", "Jo", "Oluwaseun"][seat % 3]} ${seat}`,
  );
  const game = await server.newGame({ game: "party", players });
  await game.playUntil(({ table }) => table.step === 5);
  const page = await phone(game.links[29]);
  await tap(page, "Carry on");
  await heading(page, "Pick up to 3");
  await sees(page, "0 of 30 are done");
  await page.setViewportSize({ width: 320, height: 568 });
  for (const index of [0, 9, 20]) await page.locator("button.entry").nth(index).click();
  const { y, height } = await button(page, /^Vote/).boundingBox();
  expect(y + height).toBeLessThanOrEqual(568);
  await inspect(page, "party-thirty");
  await confirm(page, /^Vote/);
  await heading(page, "Go smaller");
  await expectInView(page, "party-eight-rows");

  const tv = await phone(`${game.links[0]}/screen`, TELEVISION);
  await sees(tv, "Page 1 of 5");
  expect(tv.url()).toBe(`${game.groupLink}/screen`);
  await expectOnScreen(tv, "thirty");
});

test.each([
  ["pickle", /Does it fit|Over to|Pickle Round/],
  ["mean", /’s turn/],
])("the big screen shows %s, and asks to stay awake", async (name, title) => {
  const game = await server.newGame({ game: name });
  await game.playUntil(({ version }) => version > 5);
  const before = (page) =>
    page.addInitScript(() => {
      navigator.wakeLock.request = async (kind) => (window.kept = kind);
    });
  const tv = await phone(`${game.groupLink}/screen`, { ...TELEVISION, before });
  await heading(tv, title);
  await expectOnScreen(tv, name);
  expect([
    await tv.evaluate(() => window.kept),
    await tv.getByRole("button", { disabled: false }).count(),
  ]).toEqual(["screen", 0]);
});

test.each([
  ["Pickle Party", { turnSeconds: null, voteSeconds: 150 }],
  ["MEAN!", { turnSeconds: 120 }],
])("“Right now” sets the clock for %s", async (title, pace) => {
  const page = await phone("/");
  await tap(page, title);
  await nameFriends(page, "Bob, Cleo");
  await page.getByLabel("Right now").check();
  if (pace.turnSeconds) await page.getByLabel("A timer of 2 minutes").check();
  await tap(page, "Deal the cards");
  const game = new ServedGame(server, [], await copiedLink(page, "Copy the group link"));
  expect((await game.view()).pace).toMatchObject(pace);
});
