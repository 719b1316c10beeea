import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, npm, onPath, ROOT, succeeds } from "./run.js";

const CACHE = join(ROOT, ".cache", "node");
const PLACES = [
  "bin/node",
  "node.exe",
  "node_modules/node/bin/node",
  "node_modules/node/bin/node.exe",
];

/**
 * Wrangler needs 22.19, and Vitest leaves out 23 and 25.
 * @type {(version: string) => boolean}
 */
export const isCurrent = (version) => {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major === 22 ? minor >= 19 : major === 24 || major >= 26;
};

/** @returns {string | undefined} */
function cached() {
  return PLACES.map((place) => join(CACHE, place)).find((node) => {
    const { stdout } = spawnSync(node, ["-p", "process.versions.node"], { encoding: "utf8" });
    return isCurrent(stdout ?? "");
  });
}

/** @returns {string | undefined} */
function fromCondaForge() {
  if (!onPath("micromamba")) return undefined;
  console.log("Fetching Node 24 from conda-forge into .cache/node ...");
  rmSync(CACHE, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  succeeds("micromamba", ["create", "-q", "-y", "-p", CACHE, ...channel, "nodejs=24"]);
  return cached();
}

/** @returns {string | undefined} */
function fromNpm() {
  console.log("Fetching Node 24 with npm into .cache/node ...");
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  const manifest = { private: true, dependencies: { node: "24" }, allowScripts: { node: true } };
  writeFileSync(join(CACHE, "package.json"), JSON.stringify(manifest));
  npm(["install", "--prefix", ".", "--no-audit", "--no-fund"], { cwd: CACHE });
  return cached();
}

/** @returns {string} the path of a current Node */
export function fetchNode() {
  const node = cached() ?? fromCondaForge() ?? fromNpm();
  if (!node) throw new Failure("Node 24 could not be fetched. Install it, then try again.");
  return node;
}
