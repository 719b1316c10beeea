import { chromium } from "playwright-core";

const DISABLE = "--disable-features=";

// Chromium loads these hidden pages for every new window, at more cost than most tests.
const ADDRESS_BAR_POPUPS = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"];

/** Chromium heeds only the last such flag, so ours has to carry on from Playwright's. */
async function playwrightsDisabledFeatures(executablePath) {
  const started = await chromium.launchServer({ executablePath });
  const flag = started.process().spawnargs.find((arg) => arg.startsWith(DISABLE));
  await started.close();
  return flag.slice(DISABLE.length);
}

export async function launchChromium(args) {
  const executablePath = process.env.CHROMIUM;
  if (!executablePath) throw new Error("Run the tests with npm test, or set CHROMIUM.");
  const disabled = [await playwrightsDisabledFeatures(executablePath), ...ADDRESS_BAR_POPUPS];
  return chromium.launch({ executablePath, args: [...args, DISABLE + disabled.join(",")] });
}
