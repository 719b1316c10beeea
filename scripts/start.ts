import { OPERATOR_COMMANDS } from "../bin/flags.js";
import { bundle } from "./setup/bundle.ts";

// The operator's commands only talk to a site, and need no build.
if (!OPERATOR_COMMANDS.includes(process.argv[2] ?? "")) await bundle();
await import("../bin/pickle-post.js");
