import { tool } from "./setup/run.js";

tool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...process.argv.slice(2)]);
// Node, the Workers runtime and the browser each have their own globals, and so their own project.
for (const project of [".", "worker", "web"]) tool("typescript", "tsc", ["--project", project]);
tool("knip", "knip", ["--no-progress"]);
