import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, npm, ROOT } from "../../bin/programs.js";

/** @type {(lock: string) => Record<string, { version: string, optional?: boolean }>} */
const packagesIn = (lock) => {
  const path = join(ROOT, lock);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
};

/** Installs the locked packages, unless npm's record of node_modules already matches. */
export function installPackages() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isComplete) return;
  console.log("Installing packages ...");
  if (!npm(["ci", "--include=dev", "--no-audit", "--no-fund"])) {
    throw new Failure("The packages could not be installed. npm's own message is above.");
  }
}
