import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { Server } from "../support/server.ts";

export const [ANN, BOB, CLEO, DEV] = [0, 1, 2, 3];
const PHONE = { width: 390, height: 664 };
const DESKTOP = { width: 1280, height: 800 };

/** A name for this computer that the browser, unlike with localhost, doesn't count as secure. */
export const LAN_HOST = "pickle.test";

export const server = new Server();
let browser;
let faults = [];

beforeAll(async () => {
  if (!process.env.CHROMIUM) throw new Error("Run the tests with npm test, or set CHROMIUM.");
  const args = [`--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`, "--no-proxy-server"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  await server.start();
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = faults;
  faults = [];
  expect(seen).toEqual([]);
});

afterAll(async () => {
  await browser?.close();
  await server.remove();
});

/**
 * A player's own phone, with empty storage. A script error, a breach of the content security
 * policy or a request to a third party fails the test.
 */
export async function phone(link, { before, ...options } = {}) {
  const context = await browser.newContext({
    viewport: PHONE,
    reducedMotion: "reduce",
    locale: "en-GB",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().includes(`:${server.port}/`)) faults.push(request.url());
  });
  const page = await context.newPage();
  await before?.(page);
  await page.goto(new URL(link, server.origin).href);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tap = (page, name) => button(page, name).click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const banner = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
export const cards = (page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

export async function handOf(page) {
  await cards(page).first().waitFor();
  return cards(page).allTextContents();
}

/** Taps the first card and an end of a row, and types a claim. */
export async function compose(page, { row = 0, end = "large", claim } = {}) {
  await cards(page).first().click();
  if (row !== null) await page.locator(".rows > li").nth(row).locator(`.spot.${end}`).click();
  if (claim) await page.getByLabel("Make your case").fill(claim);
}

/** Presses a button that sends a move, and waits until the page has the answer. */
export async function confirm(page, name) {
  const answered = page.waitForResponse((response) => response.request().method() !== "GET");
  await tap(page, name);
  await (await answered).finished();
  await page.locator('[aria-busy="true"]').waitFor({ state: "detached" });
}

/**
 * Holds the screen to the standard for all screens: no axe violation in light or dark, and no
 * sideways scrolling at 320 px. With SCREENSHOTS set to a folder, it also takes pictures.
 */
export async function inspect(page, name) {
  const shoot = (size) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${size}.png` });
  const audit = async (axe) => {
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, name).toEqual([]);
  };
  await shoot("phone");
  await page.setViewportSize({ width: 320, height: 568 });
  await shoot("narrow");
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog, .dock")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow), `${name} scrolls sideways`).toBe(0);
  await page.setViewportSize(DESKTOP);
  await page.emulateMedia({ colorScheme: "dark" });
  await shoot("desktop");
  await audit(new AxeBuilder({ page }).setLegacyMode().withRules(["color-contrast"]));
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(PHONE);
  await audit(new AxeBuilder({ page }).setLegacyMode());
}
