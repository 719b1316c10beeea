import { ensureBrowser } from "./setup/browser.ts";
import { bundle } from "./setup/bundle.ts";
import { tool } from "./setup/run.js";

process.env.CHROMIUM = ensureBrowser();
await bundle();
tool("vitest", "vitest", ["run", ...process.argv.slice(2)]);
