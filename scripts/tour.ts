import { tool } from "../bin/programs.js";
import { missingForChromium } from "./setup/browser.ts";
import { bundle } from "./setup/bundle.ts";
import { ensureTourBrowsers } from "./setup/tour-browsers.ts";

const args = process.argv.slice(2);

if (args.includes("--install")) {
  ensureTourBrowsers(missingForChromium());
} else {
  ensureTourBrowsers();
  await bundle();
  tool("vitest", "vitest", ["run", "--config", "test/tour/vitest.config.ts", ...args]);
}
