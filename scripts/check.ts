import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, tool } from "../bin/programs.js";
import { messageFaults } from "./setup/message-faults.ts";
import { compileMessages, languages, readCatalogue } from "./setup/messages.ts";

compileMessages();
tool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...process.argv.slice(2)]);
// Node, the Workers runtime and the browser each have their own globals, and so their own project.
for (const project of [".", "worker", "web"]) tool("typescript", "tsc", ["--project", project]);
tool("knip", "knip", ["--no-progress"]);

const sources = ["shared", "web", "worker"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
  .filter(
    ({ name, parentPath }) => /\.(tsx?|html)$/.test(name) && !/text.compiled/.test(parentPath),
  )
  .map(({ name, parentPath }) => readFileSync(join(parentPath, name), "utf8"));
const catalogues = Object.fromEntries(languages().map((name) => [name, readCatalogue(name)]));
const faults = messageFaults(catalogues, sources);
if (faults.length > 0) throw new Failure(faults.join("\n"));
