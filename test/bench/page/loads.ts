import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { sum } from "../figures.ts";
import { BYTES_A_SECOND, ROUND_TRIP_MS } from "./slow-line.ts";

const NETWORK = {
  offline: false,
  latency: ROUND_TRIP_MS,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};
const CPU_SLOWDOWN = 4;
export const PHONE = { viewport: { width: 390, height: 664 }, isMobile: true, hasTouch: true };

/** Runs in the page. Notes the frame that first shows the hand, and every shift for a while after. */
function watch() {
  let shift = 0;
  let fetched;
  new PerformanceObserver((list) => {
    for (const { value } of list.getEntries()) shift += value;
  }).observe({ type: "layout-shift", buffered: true });
  window.loaded = new Promise((resolve, reject) => {
    setTimeout(reject, 30_000, new Error("The hand never appeared."));
    const afterFrame = () => {
      const handAt = performance.now();
      setTimeout(() => resolve({ handAt, shift, fetched }), 700);
    };
    new MutationObserver((_, observer) => {
      if (
        !document.querySelector('[aria-label="Your hand"] li') ||
        document.querySelector(".last-seen")
      )
        return;
      observer.disconnect();
      fetched = ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.toJSON()),
      );
      requestAnimationFrame(() => setTimeout(afterFrame));
    }).observe(document, { childList: true, subtree: true });
  });
}

/** Opens a link in a new tab, with a slowed processor. */
async function load(context, link, prepare) {
  const page = await context.newPage();
  await page.addInitScript(watch);
  const devTools = await context.newCDPSession(page);
  await prepare(devTools);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  // A new window keeps the browser itself busy for a moment, which is not the page's doing.
  await sleep(300);
  await page.goto(link, { waitUntil: "commit" });
  const loaded = await page.evaluate(() => window.loaded);
  await page.close();
  return loaded;
}

/** As hours after the last visit: no tab is open, and the service worker has to be started. */
export function repeatLoad(context, link) {
  return load(context, link, async (devTools) => {
    await devTools.send("ServiceWorker.enable");
    await devTools.send("ServiceWorker.stopAllWorkers");
  });
}

/** Opens a link on a slow phone that has nothing cached or stored. */
export async function coldLoad(browser, link) {
  const context = await browser.newContext(PHONE);
  const { handAt, shift, fetched } = await load(context, link, async (devTools) => {
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", NETWORK);
  });
  await context.close();
  const files = fetched.filter(({ name }) => !name.includes("/api/"));
  const bodies = await Promise.all(files.map(async ({ name }) => (await fetch(name)).bytes()));
  return {
    handAt,
    shift,
    gzipped: sum(bodies.map((body) => gzipSync(body).length)),
    carried: sum(fetched.map(({ transferSize }) => transferSize)),
    requests: fetched.length,
  };
}
