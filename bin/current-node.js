// Gets a current Node, for the npm scripts and for the installed command.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { Failure, npm, onPath, succeeds } from "./programs.js";

export const SIGNALS = /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]);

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

/** @typedef {(folder: string) => string | undefined} Source */

/** @type {Source} */
const cached = (folder) =>
  PLACES.map((place) => join(folder, place)).find((node) => {
    const { stdout } = spawnSync(node, ["-p", "process.versions.node"], { encoding: "utf8" });
    return isCurrent(stdout ?? "");
  });

/** @type {Source} */
const fromCondaForge = (folder) => {
  if (!onPath("micromamba")) return undefined;
  console.error(`Fetching Node 24 from conda-forge into ${folder} ...`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  succeeds("micromamba", ["create", "-q", "-y", "-p", folder, ...channel, "nodejs=24"]);
  return cached(folder);
};

/** @type {Source} */
const fromNpm = (folder) => {
  console.error(`Fetching Node 24 with npm into ${folder} ...`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const manifest = { private: true, dependencies: { node: "24" }, allowScripts: { node: true } };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
  npm(["install", "--prefix", ".", "--no-audit", "--no-fund"], { cwd: folder });
  return cached(folder);
};

/** @param {string} node */
function relaunchOn(node) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, process.argv.slice(1), {
    env,
    stdio: ["inherit", "inherit", "inherit", "ipc"],
  });
  for (const signal of SIGNALS) process.on(signal, () => child.kill(signal));
  child.on("exit", (code) => process.exit(code ?? 1));
}

/** npm passes SIGTERM only to its shell, and Debian's shell dies without passing it on. */
function stopWithNpm() {
  if (!["start", "dev", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || process.kill(process.pid), 250).unref();
}

/**
 * Does the work if this Node is current. Otherwise it starts the program again on Node 24, which
 * it keeps in `cache`.
 * @param {string} cache
 * @param {() => Promise<void>} work
 */
export async function onCurrentNode(cache, work) {
  stopWithNpm();
  if (isCurrent(process.versions.node)) {
    // A SIGKILL can't be passed on, but it closes the channel from the old Node.
    process.once("disconnect", () => process.exit(1)).channel?.unref();
    return work();
  }
  console.error(`Node ${process.versions.node} is too old or unsupported here, so using Node 24.`);
  const folder = join(cache, "node");
  const node = cached(folder) ?? fromCondaForge(folder) ?? fromNpm(folder);
  if (!node) throw new Failure("Node 24 could not be fetched. Install it, then try again.");
  relaunchOn(node);
}
