import { cards, confirm, tap } from "./harness.ts";

/** The kind of screen that is shown, once the page has settled on one. */
async function screenOf(page) {
  const screen = page.locator("main:not([aria-busy=true]) .screen");
  return /(\w+)-screen/.exec(await screen.getAttribute("class"))[1];
}

/**
 * One day's visit, from whatever is shown to the last screen. `look` is called on each screen, and
 * the kinds of all of them are returned.
 */
export async function visit(page, { claim = "It just fits.", blank, passes, look } = {}) {
  const seen = [];
  const carryOn = () => tap(page, /^(Carry on|Next|Got it)$/);
  const steps = {
    guess: () => cards(page).first().click(),
    async answer() {
      await confirm(page, /^Laugh at/);
      await carryOn();
    },
    async pick() {
      await page.locator(".star").first().click();
      await page.locator(".ballot .laugh").last().click();
      await confirm(page, /^Done/);
    },
    table() {
      if (passes) return confirm(page, "Not today");
      return (blank ? cards(page).last() : cards(page).first()).click();
    },
    async blank() {
      await page.locator("main .field").fill(blank);
      await tap(page, "Next");
    },
    async sentence() {
      await page.locator("main textarea").fill(claim);
      await confirm(page, "Play it");
    },
  };
  for (;;) {
    const kind = await screenOf(page);
    seen.push(kind);
    await look?.(kind);
    if (kind === "waiting") return seen;
    const before = await page.locator(".screen").evaluate(({ classList }) => classList[1]);
    await (steps[kind] ?? carryOn)();
    await page.waitForFunction(
      ([kind, first]) => !document.querySelector(`.${kind}-screen.${first}`),
      [kind, before],
    );
  }
}
