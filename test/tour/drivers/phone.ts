import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import { firefox } from "./firefox.ts";
import { aim, overflowOf, textsOf } from "./in-page.ts";
import { takeErrors } from "./page-errors.ts";
import { webkit } from "./webkit.ts";

/** Each gives open, evaluate, click, type, screenshot and close. */
const DRIVERS = { firefox, webkit };
const PHONE = { width: 390, height: 664 };
/** Two clicks nearer than this, in place and time, may count as a double click. */
const DOUBLE_CLICK = { px: 10, ms: 700 };

/** One player's browser. It knows nothing of the app's screens. */
export class Phone {
  /** `unscrolled` selects the boxes that must never scroll sideways. */
  constructor(browser, unscrolled, viewport = PHONE) {
    Object.assign(this, { browser, unscrolled, viewport });
  }

  async start() {
    this.home = mkdtempSync(join(tmpdir(), "pickle-post-tour-"));
    this.driver = await DRIVERS[this.browser]({ viewport: this.viewport, home: this.home });
  }

  async close() {
    await this.driver?.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async open(link) {
    await this.driver.open(link);
    const size = () => this.evaluate(() => ({ width: innerWidth, height: innerHeight }));
    await expect.poll(size).toEqual(this.viewport);
  }

  /** Runs a function in the page. Its arguments and result must be JSON. */
  evaluate(script, ...args) {
    return this.driver.evaluate(script, ...args);
  }

  /** Taps the first match whose label, or else text, fits `name`, once it would take the tap. */
  async tap(selector, name = /(?:)/) {
    const point = await vi.waitFor(async () => {
      const { problem, ...point } = await this.evaluate(aim, selector, name.source, name.flags);
      if (problem) {
        throw new Error(
          `${selector} ${name} ${problem}, in: ${await this.evaluate(textsOf, "main")}`,
        );
      }
      return point;
    }, 20_000);
    await this.tapAt(point);
  }

  async tapAt({ x, y }) {
    const { last } = this;
    if (last && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.px) {
      await sleep(Math.max(0, last.at + DOUBLE_CLICK.ms - Date.now()));
    }
    await this.driver.click({ x, y });
    this.last = { x, y, at: Date.now() };
  }

  /** Taps a field, and types key by key. */
  async type(selector, text) {
    await this.tap(selector);
    await this.driver.type(text);
  }

  /** Waits for a string or a pattern in the visible text. */
  sees(text, selector = "body") {
    return expect.poll(() => this.evaluate(textsOf, selector)).toMatch(text);
  }

  /** The uncaught errors and breaches of the content security policy since the last call. */
  errors() {
    return this.evaluate(takeErrors);
  }

  /** Fails if the screen scrolls sideways. With SCREENSHOTS set to a folder, it takes a picture. */
  async inspect(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}-${this.browser}.png`), await this.driver.screenshot());
    }
    const overflow = () => this.evaluate(overflowOf, this.unscrolled);
    await expect.poll(overflow, { message: `${name} scrolls sideways` }).toBe(0);
  }
}
