import { expect } from "vitest";
import { phone } from "./harness.ts";

/** Runs in the page: the folders whose files are all on the device. */
async function keptFolders() {
  const names = await caches.keys();
  const lists = await Promise.all(names.map((name) => caches.match(`${name}files.json`)));
  return names.filter((_, index) => lists[index]);
}

export const releaseOf = async (page) =>
  /assets\/(\w+)/.exec(await page.locator("script[src]").getAttribute("src"))[1];

/** Waits until the device has the release that the page is of, and no other. */
export async function isKept(page) {
  const folder = `/assets/${await releaseOf(page)}/en/`;
  await expect.poll(() => page.evaluate(keptFolders), { timeout: 30_000 }).toEqual([folder]);
}

/** The other tests' phones have no service worker, which would only slow them. */
export async function phoneWithApp(link, options) {
  const page = await phone(link, { serviceWorkers: "allow", ...options });
  await isKept(page);
  return page;
}
