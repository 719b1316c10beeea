import { expect } from "vitest";
import { borrowPhone } from "./phones.ts";
import { server } from "./servers.ts";

export { LAN_HOST } from "./browsers.ts";
export { server, useOwnServer } from "./servers.ts";

export const [ANN, BOB, CLEO, DEV] = [0, 1, 2, 3];
export const PHONE = { width: 390, height: 664 };

// New buttons take no tap for a moment, which would add minutes to the tests.
function takeTapsAtOnce() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(".just-appeared { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
}

function knowBothGames() {
  if (location.protocol !== "http:") return;
  for (const game of ["pickle", "mean"]) localStorage.setItem(`hint:intro-${game}`, "true");
}

/**
 * A player's own phone. Unless it `isNew`, its player has been shown the games before. A script
 * error, a breach of the content security policy or a request to a third party fails the test.
 */
export async function phone(link, { before, guardsTaps, isNew, ...options } = {}) {
  const page = await borrowPhone({
    viewport: PHONE,
    reducedMotion: "reduce",
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  if (!guardsTaps) await page.context().addInitScript(takeTapsAtOnce);
  if (!isNew) await page.context().addInitScript(knowBothGames);
  await before?.(page);
  await page.goto(new URL(link, server.origin).href);
  return page;
}

/** The group link, in a browser whose owner has said that they are just watching. */
export async function watching({ groupLink }, options) {
  const page = await phone(groupLink, options);
  await tap(page, "Just watching");
  return page;
}

const named = (page, name) => page.getByRole("button", { name, exact: true });
/** Never a noun in the hand: deals are random, and the deck has a Menu and a Play. */
export const button = (page, name) => named(page, name).and(page.locator(":not(.hand *)"));
export const tap = (page, name) => button(page, name).click();
export const tapCard = (page, noun) => named(page.locator(".hand"), noun).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const cards = (page) => page.locator(".hand, .stacks").getByRole("button");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function handOf(page) {
  await cards(page).first().waitFor();
  return cards(page).locator("b").allTextContents();
}

/** Taps the first card and an end of a row, and types a claim. */
export async function compose(page, { row = 0, end = "large", claim } = {}) {
  await cards(page).first().click();
  if (row !== null) await page.locator(`.spot.${end}-end`).nth(row).click();
  if (claim) await page.locator("main textarea").fill(claim);
}

/** Presses a button that sends a move, and waits until the page has the answer. */
export async function confirm(page, name) {
  const answered = page.waitForResponse((response) => response.request().method() !== "GET");
  await tap(page, name);
  await (await answered).finished();
  await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
}

/** Reads a step that shows what happened, and goes on. */
export async function readPast(page, title) {
  await heading(page, title);
  await tap(page, /^(Next|Carry on)$/);
}

export async function menu(page, tab) {
  await tap(page, "Menu");
  await tap(page.getByRole("dialog"), tab);
}

export async function surely(page, label) {
  await tap(page, label);
  await tap(page, /^Yes, /);
}

/** Taps a button that copies a message, and returns the link on its last line. */
export async function copiedLink(page, name) {
  // The page may still be on its way there.
  await button(page, name).waitFor();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await tap(page, name);
  await expect.poll(() => clipboard(page)).not.toBe("");
  return (await clipboard(page)).split("\n").at(-1);
}

/** On the home page, picks a game. */
export const pickGame = (page, title) => page.locator(".cover", { hasText: title }).click();

/** Goes from the home page, or a game's own, to the choices for a game with named friends. */
export async function nameFriends(page, friends) {
  if (new URL(page.url()).pathname === "/") await pickGame(page, "In a Pickle");
  await page.getByLabel("Your name").fill("Ann");
  await tap(page, "A link for each friend");
  await page.getByLabel("Who else is playing?").fill(friends);
}

/** Does what a browser does when its tab comes back to the front. */
export const showAgain = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));

/** The page's socket opens, but brings nothing. */
export const silenceSocket = (page) => page.routeWebSocket("**/live", () => {});

/** In a party's reveal, doesn't wait for the room. The show may move on by itself meanwhile. */
export async function skipToFavourite(page) {
  await page.locator(".reveal-screen").waitFor();
  await page.evaluate(() =>
    [...document.querySelectorAll("button")].find((one) => one.textContent === "Skip")?.click(),
  );
  await page.locator(".your-result").waitFor({ state: "attached" });
}

/** Goes past a finale, to the result. The page may still be hearing of the steps before it. */
export async function skipReveal(page) {
  function goOn() {
    const buttons = [...document.querySelectorAll(".reveal-screen button")];
    buttons.find((one) => /^(Skip|Next|Carry on)$/.test(one.textContent))?.click();
    return buttons.length === 0 && !!document.querySelector(".places");
  }
  await expect.poll(() => page.evaluate(goOn)).toBe(true);
}
