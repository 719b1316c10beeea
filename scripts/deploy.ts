import { bundle } from "./setup/bundle.ts";
import { tool } from "./setup/run.js";

await bundle();
tool("wrangler", "wrangler", ["deploy", ...process.argv.slice(2)]);
