import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { range } from "../../../shared/base/lists.ts";
import { PHONE, repeatLoad } from "./loads.ts";

/** The browser compiles and caches a script's code over its first runs. */
const UNTIMED_VISITS = 2;

/** Longer than it takes a page to begin keeping its files, if it does. */
const FIRST_VISIT_MS = 5000;

async function firstVisit(context, link) {
  const page = await context.newPage();
  await page.goto(link);
  await sleep(FIRST_VISIT_MS);
  const isKeeping = () =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return !!name && !(await caches.match(`${name}files.json`));
    });
  while (await isKeeping()) await sleep(500);
  await page.close();
}

/** Each page has a phone of its own, with its caches on disk. Odd rounds come by a mail's button. */
export async function repeatInTurns(executablePath, pages, rounds) {
  const home = mkdtempSync(join(tmpdir(), "pickle-post-"));
  const phones = [];
  try {
    for (const [index, { newLink }] of pages.entries()) {
      const profile = join(home, `${index}`);
      const context = await chromium.launchPersistentContext(profile, { executablePath, ...PHONE });
      const link = await newLink();
      phones.push({ context, link });
      await firstVisit(context, link);
      for (const _ of range(UNTIMED_VISITS)) await repeatLoad(context, link);
    }
    for (const round of range(rounds)) {
      for (const [index, { context, link }] of phones.entries()) {
        const { loads, isFloor } = pages[index];
        loads.push(await repeatLoad(context, round % 2 && !isFloor ? `${link}/turn` : link));
      }
    }
  } finally {
    for (const { context } of phones) await context.close();
    rmSync(home, { recursive: true, maxRetries: 5 });
  }
}
