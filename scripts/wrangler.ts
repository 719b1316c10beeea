import { tool } from "../bin/programs.js";

tool("wrangler", "wrangler", process.argv.slice(2));
