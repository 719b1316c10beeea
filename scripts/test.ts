// Each project builds or installs what it needs by itself: see test/setup/.
import { join } from "node:path";
import { ROOT, tool } from "../bin/programs.js";
import { compileSources } from "./setup/release.ts";

// The tests start Node hundreds of times, mostly on the same large packages.
process.env.NODE_COMPILE_CACHE ??= join(ROOT, ".cache/compiled-by-node");
compileSources();
tool("vitest", "vitest", ["run", ...process.argv.slice(2)]);
