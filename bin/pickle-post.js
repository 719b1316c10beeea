#!/usr/bin/env node
// Plain JavaScript, because Node won't run TypeScript from an installed package.
import { readFileSync } from "node:fs";
import { Miniflare } from "miniflare";
import { HELP, readFlags } from "./flags.js";
import { checkAddress, checkDataFolder } from "./preflight.js";
import { runtimeOptions } from "./runtime.js";

/** @param {import("./runtime.js").Settings} settings */
async function serve(settings) {
  checkDataFolder(settings.data);
  await checkAddress(settings.host, settings.port);
  const { origin } = await new Miniflare(runtimeOptions(settings)).ready;
  console.log(`Pickle Post is running at ${origin}\nGames are kept in ${settings.data}`);
}

try {
  const flags = readFlags(process.argv.slice(2));
  const manifest = new URL("../package.json", import.meta.url);
  if (flags.help) console.log(HELP);
  else if (flags.version) console.log(JSON.parse(readFileSync(manifest, "utf8")).version);
  else await serve(flags);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
