import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** An expected failure, reported by its message alone. */
export class Failure extends Error {}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** @type {(command: string, args: string[], options?: Options) => boolean} */
export const succeeds = (command, args, options) =>
  spawnSync(command, args, { cwd: ROOT, stdio: "inherit", ...options }).status === 0;

/** @type {(args: string[], options?: Options) => boolean} */
export const npm = (args, options) =>
  succeeds("npm", args, {
    shell: process.platform === "win32",
    // `npm install --global` hands its setting down to the scripts that it runs.
    env: { ...process.env, npm_config_global: "false" },
    ...options,
  });

/**
 * Runs a command of an installed package on this Node.
 * @type {(name: string, command: string, args: string[], options?: Options) => void}
 */
export const tool = (name, command, args, options) => {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  if (!succeeds(process.execPath, [join(folder, bin[command]), ...args], options)) {
    throw new Failure(`${[command, ...args].join(" ")} failed.`);
  }
};

/** @type {(command: string) => string | undefined} */
export const onPath = (command) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)])
    .find(existsSync);
