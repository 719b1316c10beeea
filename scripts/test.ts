import { ensureBrowser } from "./setup/browser.ts";
import { bundle } from "./setup/bundle.ts";
import { Failure, onPath, tool } from "./setup/run.js";

if (!onPath("openssl")) throw new Failure("The tests need openssl, to make certificates.");
process.env.CHROMIUM = ensureBrowser();
await bundle();
tool("vitest", "vitest", ["run", ...process.argv.slice(2)]);
