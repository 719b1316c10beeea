import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, tool } from "../bin/programs.js";
import { DECK } from "../shared/nouns/deck.ts";
import { PACK_NAMES, packWords } from "../shared/nouns/packs.ts";
import { messageFaults } from "./setup/message-faults.ts";
import { languages, readCatalogue } from "./setup/messages.ts";
import { nounFaults, readNouns } from "./setup/noun-lists.ts";
import { compileSources } from "./setup/release.ts";

compileSources();
tool("@biomejs/biome", "biome", ["check", "--error-on-warnings", ...process.argv.slice(2)]);
// Node, the Workers runtime and the browser each have their own globals, and so their own project.
for (const project of [".", "worker", "web"]) tool("typescript", "tsc", ["--project", project]);
tool("dependency-cruiser", "depcruise", ["shared", "worker", "web", "bin"]);
tool("knip", "knip", ["--no-progress"]);

const sources = ["shared", "web", "worker"]
  .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
  .filter(({ name, parentPath }) => /\.tsx?$/.test(name) && !/text.compiled/.test(parentPath))
  .map(({ name, parentPath }) => readFileSync(join(parentPath, name), "utf8"));
sources.push(readFileSync(join(ROOT, "scripts/setup/build-page.ts"), "utf8"));
const catalogues = Object.fromEntries(languages().map((name) => [name, readCatalogue(name)]));
const faults = messageFaults(catalogues, sources);
const cards = [...new Set([...DECK.map(({ card }) => card), ...packWords(PACK_NAMES)])];
for (const language of languages().filter((name) => name !== "en")) {
  faults.push(...nounFaults(language, readNouns(language), cards));
}
if (faults.length > 0) throw new Failure(faults.join("\n"));
