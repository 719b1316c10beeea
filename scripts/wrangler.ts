import { tool } from "./setup/run.js";

tool("wrangler", "wrangler", process.argv.slice(2));
