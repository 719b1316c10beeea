// A new browser context costs more than most tests, since it starts a process and loads every file
// afresh. So a phone is wiped after a test that passes, and is lent to the next.
import { newContext } from "./browsers.ts";
import { server } from "./servers.ts";

/** What has gone wrong in the pages of the present test. */
export const faults = [];

const spare = [];
const lent = [];

/** Calls `note` with the result and the arguments of each call to a method. */
function watch(object, method, note) {
  const original = object[method].bind(object);
  object[method] = (...args) => {
    const result = original(...args);
    note(result, ...args);
    return result;
  };
}

class Phone {
  origins = new Set();
  undo = [];
  canBeWiped = true;

  static async make(options) {
    const context = await newContext({
      serviceWorkers: options.isFullChromium ? "allow" : "block",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    return new Phone(options, await context.newPage());
  }

  constructor(options, page) {
    const context = page.context();
    Object.assign(this, { options, page, context });
    context.on("weberror", (error) => faults.push(`${error.error().stack}`));
    context.on("console", (message) => {
      if (/Content.Security.Policy/.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().includes(`:${server.port}/`)) faults.push(request.url());
      if (request.isNavigationRequest()) this.origins.add(new URL(request.url()).origin);
    });
    for (const owner of [page, context])
      watch(owner, "addInitScript", (added) => this.undo.push(async () => (await added).dispose()));
    watch(page, "on", (_, event, listener) => this.undo.push(() => page.off(event, listener)));
    // Playwright can't undo these.
    watch(page, "routeWebSocket", () => (this.canBeWiped = false));
    for (const method of ["install", "pauseAt", "setFixedTime", "setSystemTime"])
      watch(page.clock, method, () => (this.canBeWiped = false));
  }

  /** Leaves it as a new one is, but for its cache of files. */
  async wipe() {
    const { page, context, options } = this;
    for (const tab of context.pages()) if (tab !== page) await tab.close();
    await Promise.all(this.undo.splice(0).map((undo) => undo()));
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await context.setOffline(false);
    // On the same site, so that it keeps its process.
    await page.goto(`${server.origin}/icon.svg`);
    this.devtools ??= await context.newCDPSession(page);
    await Promise.all([
      ...[...this.origins].map((origin) =>
        this.devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "all" }),
      ),
      this.devtools.send("Page.resetNavigationHistory"),
      page.evaluate(() => sessionStorage.clear()),
      page.emulateMedia({ colorScheme: "light" }),
      page.setViewportSize(options.viewport),
      page.mouse.move(0, 0),
    ]);
    this.origins.clear();
  }
}

/** A page in a context with these options, which no other page of the test shares. */
export async function borrowPhone({ hasEmptyCache, ...options }) {
  const isAlike = (phone) => JSON.stringify(phone.options) === JSON.stringify(options);
  const index = hasEmptyCache ? -1 : spare.findLastIndex(isAlike);
  const phone = index === -1 ? await Phone.make(options) : spare.splice(index, 1)[0];
  // A wipe would lose these, or they are too rare to keep a phone for.
  if (
    hasEmptyCache ||
    options.storageState ||
    options.colorScheme ||
    options.isFullChromium ||
    options.serviceWorkers
  )
    phone.canBeWiped = false;
  lent.push(phone);
  return phone.page;
}

export function pagesInUse() {
  return lent.flatMap(({ context }) => context.pages());
}

export function takePhonesBack({ discard }) {
  return Promise.all(
    lent.splice(0).map(async (phone) => {
      if (discard || !phone.canBeWiped || phone.page.isClosed()) return phone.context.close();
      await phone.wipe();
      spare.push(phone);
    }),
  );
}
