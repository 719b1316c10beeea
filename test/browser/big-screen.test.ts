import { describe, expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { SECOND } from "../../shared/base/time.ts";
import { FINALE_SECONDS } from "../../shared/games/party/numbers.ts";
import { ANN, BOB, CLEO, heading, phone, sees, server, showAgain } from "./harness.ts";
import { expectOnScreen, TELEVISION } from "./looks.ts";
import { pageText } from "./page-text.ts";

const longClaim = (seat) =>
  `${seat}: ${"Wholly unbelievable, yet we measured it twice. ".repeat(3)}`.slice(0, 140).trim();

/** Runs in the page, which then takes its own clock for the server's. */
function trustOwnClock() {
  const { parse } = JSON;
  JSON.parse = (json) => parse(json, (key, value) => (key === "now" ? Date.now() : value));
}

/** Its time stands still, so a slide stays until the test turns it. */
async function withClock(page) {
  await page.addInitScript(trustOwnClock);
  await page.clock.setFixedTime(Date.now());
}

const television = (game, options) =>
  phone(`${game.groupLink}/screen`, { ...TELEVISION, before: withClock, ...options });

/** Turns these pages' clocks to some seconds after the game's last event. */
async function turnTo(game, seconds, ...pages) {
  const { at } = (await game.view()).news.findLast(({ source }) => source === "game");
  for (const page of pages) {
    await page.clock.setFixedTime(at + seconds * SECOND);
    await showAgain(page);
  }
}

/** Everyone picks the entry of the seat that `favourite` gives them, and plays. */
async function takeStep(game, favourite) {
  const views = await Promise.all(game.links.map((_, seat) => game.view(seat)));
  const entryOf = (seat) => views[seat].table.entries.find(({ yours }) => yours).n;
  for (const [seat, { table }] of views.entries()) {
    const { step, end, hand, rows } = table;
    if (step > 1) await game.move(seat, { type: "vote", step, picks: [entryOf(favourite(seat))] });
    const play = { card: hand[0], row: seat % rows.length, claim: longClaim(seat) };
    if (end) await game.move(seat, { type: "play", step, ...play });
  }
}

/** The texts of the entries that are wholly in view. */
const inView = (tv) =>
  tv.locator("main .fitted").evaluate((box) =>
    [...box.querySelectorAll("li")]
      .filter((line) => {
        const [{ left, right }, room] = [line, box].map((one) => one.getBoundingClientRect());
        return left >= room.left && right <= room.right;
      })
      .map((line) => line.querySelector("q").textContent),
  );

describe.each(["en", "de"])("in %s", async (locale) => {
  const { text } = await pageText(locale);

  test("thirty long names and claims, all tied, take turns in a finale of under a minute", async () => {
    const players = range(30).map((seat) => `Christopher Johannsen ${seat}`);
    const game = await server.newGame({ game: "party", players, options: { cards: 8 } });
    await game.playUntil(({ table }) => table.step === 7);
    const next = (seat) => (seat + 1) % 30;
    await takeStep(game, next);
    const tv = await television(game, { locale });
    await heading(tv, text.reveal.favourite({ count: 30 }));
    await expectOnScreen(tv, `thirty-tied-${locale}`);
    await turnTo(game, 15, tv);
    await heading(tv, text["party-later"].voteThenPlay());
    await expectOnScreen(tv, `thirty-${locale}`);
    const seen = new Set();
    await expect
      .poll(
        async () => {
          for (const claim of await inView(tv)) seen.add(claim);
          await tv.clock.runFor(8 * SECOND);
          return seen.size;
        },
        { timeout: 60_000, interval: 100 },
      )
      .toBe(30);
    expect(seen).toEqual(new Set(range(30).map(longClaim)));

    for (const _ of [8, 9]) await takeStep(game, next);
    await turnTo(game, 1, tv);
    await heading(tv, text.reveal.favourite({ count: 30 }));
    await turnTo(game, 15, tv);
    await heading(tv, text.reveal.readOut());
    await expectOnScreen(tv, `ten-rows-${locale}`);
    await turnTo(game, FINALE_SECONDS - 1, tv);
    await sees(tv, (await game.request(null, `?lang=${locale}`)).ranking.reason);
    await expectOnScreen(tv, `thirty-places-${locale}`);
  }, 200_000);

  test("a long argument and its verdict fit", async () => {
    const game = await server.newGame({ players: ["Ann", "Bob", "Cleo", "Dev", "Eve", "Fay"] });
    const long = "Wholly unbelievable. ".repeat(23).trim();
    const tv = await television(game, { locale });
    await game.play(ANN, { claim: long });
    await sees(tv, long);
    await expectOnScreen(tv, `long-claim-${locale}`);
    for (const seat of [1, 2, 3, 4, 5])
      await game.move(seat, { type: "challenge", play: 1, reason: `${seat} ${long}` });
    await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
    await sees(tv, text["big-screen"].page({ page: 1, pages: "" }).trim());
    await expectOnScreen(tv, `long-argument-${locale}`);
    for (const seat of [1, 2, 3]) await game.move(seat, { type: "vote", play: 1, fits: true });
    await tv.locator(".stamp").waitFor();
    await expectOnScreen(tv, `long-verdict-${locale}`);
  });
});

test("phones keep time with the big screen, and a rematch waits for the finale", async () => {
  const players = ["Ann", "Bob", "Cleo", "Dev"];
  const game = await server.newGame({ game: "party", players, options: { cards: 4 } });
  const favourite = (seat) => (seat === CLEO ? BOB : CLEO);
  for (const _ of range(4)) await takeStep(game, favourite);
  const [tv, ann] = [await television(game), await phone(game.links[ANN], { before: withClock })];
  await ann.setViewportSize({ width: 1280, height: 800 });
  await takeStep(game, favourite);
  await game.request(BOB, "/rematch", {});
  const points = (await game.view()).table.scores[CLEO];

  const titles = {
    7: "Who played what?",
    9: "With one star…",
    19: "The favourite is…",
    31: "And all together now…",
  };
  for (const [seconds, title] of Object.entries(titles)) {
    await turnTo(game, seconds, tv, ann);
    for (const page of [tv, ann]) await heading(page, title);
    expect(await ann.locator("body").textContent()).not.toMatch(/Cleo (wins|won|leads)|\d points/);
    expect(await tv.locator(".board b").allTextContents()).not.toContain(`${points}`);
    await expectOnScreen(tv, `finale-${seconds}`);
  }
  await turnTo(game, 33, tv, ann);
  for (const page of [tv, ann]) await heading(page, "Cleo wins!");
  await expectOnScreen(tv, "result");
  await turnTo(game, 41, tv);
  await heading(tv, "Go smaller");
});

test("the room can follow MEAN! to the winning card, and the winner is listed first", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.restoreWith(({ state }) => {
    state.drawDeck = [];
    for (const [seat, hand] of [[6, 9], [1, 2], [7]].entries()) state.players[seat].hand = hand;
  });
  const before = async (page) => {
    await withClock(page);
    await page.addInitScript(() => {
      navigator.wakeLock.request = async (kind) => (window.kept = kind);
    });
  };
  const tv = await phone(`${game.links[ANN]}/screen`, { ...TELEVISION, before });
  const move = async (seat, move) =>
    game.move(seat, { ...move, step: (await game.view()).table.step });
  await heading(tv, "Ann’s turn");
  expect([tv.url(), await tv.evaluate(() => window.kept)]).toEqual([
    `${game.groupLink}/screen`,
    "screen",
  ]);
  expect(await tv.getByRole("button", { disabled: false }).count()).toBe(0);
  await move(ANN, { type: "play", card: 6, count: 1, direction: "up" });
  await move(BOB, { type: "take" });
  await heading(tv, "Ouch, Bob!");
  await expectOnScreen(tv, "mean-haul");
  await turnTo(game, 5, tv);
  for (const caption of ["Ann played", "Bob took"]) await sees(tv, caption);
  await expectOnScreen(tv, "mean");
  await move(CLEO, { type: "play", card: 7, count: 1, direction: "up" });
  await turnTo(game, 1, tv);
  await heading(tv, "The last card!");
  await sees(tv, "Cleo played a 7");
  await turnTo(game, 5, tv);
  await heading(tv, "Cleo wins!");
  expect(await tv.locator(".places b[translate]").allTextContents()).toEqual([
    "Cleo",
    "Ann",
    "Bob",
  ]);
});

test("an exchange has its caption", async () => {
  const game = await server.newGame();
  const tv = await television(game);
  await game.move(ANN, { type: "exchange", cards: [] });
  await sees(tv, (await game.log()).at(-1).text);
  await expectOnScreen(tv, "pickle");
});
