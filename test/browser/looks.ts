// What every screen is held to.
import AXE from "axe-core/axe.min.js?raw";
import { expect } from "vitest";
import { cutOff } from "../support/television.ts";
import { PHONE } from "./harness.ts";

const WINDOWS = {
  narrow: { width: 320, height: 568 },
  landscape: { width: 740, height: 340 },
  keyboard: { width: 390, height: 350 },
  desktop: { width: 1280, height: 800 },
};

/** Runs in the page, and lists what scrolls sideways or lies under something else. */
function layoutFaults() {
  const layer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [document.documentElement, layer]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map(({ tagName }) => `${tagName} scrolls sideways`);
  const parts = "h1, button, a.button, textarea, .field, .speech p, .claim, .noun b, .note > span";
  for (const part of layer.querySelectorAll(parts)) {
    if (!part.checkVisibility() || part.closest("[inert], .word")) continue;
    if (getComputedStyle(part).pointerEvents === "none") continue;
    part.scrollIntoView({ block: "center" });
    const { x, y, width, height } = part.getClientRects()[0];
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!part.contains(found)) faults.push(`“${part.textContent}” is under ${found?.outerHTML}`);
  }
  scrollTo(0, 0);
  layer.scrollTo(0, 0);
  return faults;
}

/** Runs in the page. Describing what passes, and sending that back, would cost more than the rules. */
async function axeFaults(runOnly) {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function audit(page, name, onlyRule) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  expect(await page.evaluate(axeFaults, onlyRule), name).toEqual([]);
}

async function look(page, name) {
  expect(await page.evaluate(layoutFaults), name).toEqual([]);
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png` });
}

/**
 * Nothing is covered or scrolls sideways in any window or at 200% text, and axe finds no fault in
 * light or dark. With SCREENSHOTS set to a folder, it also takes pictures.
 */
export async function inspect(page, name) {
  const setText = (size) =>
    page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
  await audit(page, name);
  await look(page, `${name}-phone`);
  await setText("200%");
  await look(page, `${name}-large`);
  await setText("");
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [kind, size] of Object.entries(WINDOWS)) {
    await page.setViewportSize(size);
    await look(page, `${name}-${kind}`);
  }
  await audit(page, name, "color-contrast");
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize(PHONE);
}

/** The whole step is in the phone's window, with none of it covered. */
export async function expectInView(page, name) {
  await look(page, `${name}-phone`);
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  expect.soft(height, `the height of ${name}`).toBeLessThanOrEqual(PHONE.height);
}

const TELEVISIONS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];
export const TELEVISION = { viewport: TELEVISIONS[1], colorScheme: "dark" };

/** Nothing runs off the big screen, at 720p or 1080p. */
export async function expectOnScreen(page, name) {
  for (const size of TELEVISIONS) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(cutOff), { message: name }).toEqual([]);
  }
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: `${folder}/tv-${name}.png` });
}
