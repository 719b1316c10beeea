#!/usr/bin/env node
// Plain JavaScript, because Node won't run TypeScript from an installed package.
// This file and its static imports must run on Node 18.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { onCurrentNode } from "./current-node.js";
import { HELP, OPERATOR_COMMANDS, readFlags } from "./flags.js";

// Outside the package, which may be read-only and is replaced by each upgrade.
const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
const CACHE = join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "pickle-post");

async function serve() {
  const flags = readFlags(process.argv.slice(2));
  const manifest = new URL("../package.json", import.meta.url);
  if (flags.help) console.log(HELP);
  else if (flags.version) console.log(JSON.parse(readFileSync(manifest, "utf8")).version);
  else await onCurrentNode(CACHE, async () => (await import("./serve.js")).serve(flags));
}

/** @type {(command: string, args: string[]) => Promise<void>} */
async function operate(command, args) {
  const { runCommand } = await import("./operator/command.js");
  if (!(await runCommand(command, args))) process.exitCode = 1;
}

try {
  const [first = "", ...rest] = process.argv.slice(2);
  if (!OPERATOR_COMMANDS.includes(first)) await serve();
  else if (rest.includes("--help") || rest.includes("-h")) console.log(HELP);
  else await onCurrentNode(CACHE, () => operate(first, rest));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
