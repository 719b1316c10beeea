import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../../bin/programs.js";
import { fingerprint, PAGE_SOURCES } from "./fingerprint.ts";
import { compileMessages } from "./messages.ts";

const FOR_THE_WORKER = join(ROOT, "worker/compiled/release.ts");

/** It changes with anything that the page is built from, which includes the shape of a view. */
export function releaseName(): string {
  return fingerprint(PAGE_SOURCES).slice(0, 8);
}

/** Writes the modules that aren't in the repository: the messages, and the name of the release. */
export function compileSources(): void {
  compileMessages();
  const code = `export const RELEASE = "${releaseName()}";\n`;
  if (existsSync(FOR_THE_WORKER) && readFileSync(FOR_THE_WORKER, "utf8") === code) return;
  mkdirSync(dirname(FOR_THE_WORKER), { recursive: true });
  writeFileSync(FOR_THE_WORKER, code);
}
