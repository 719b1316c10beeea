// boardgame.io is only compared with, so it stays out of the project's own dependencies.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Failure, npm, ROOT } from "../../bin/programs.js";

export const PEER = join(ROOT, ".cache", "peer");

// Later releases of node-persist queue each write for a second.
const dependencies = { "boardgame.io": "0.50.2", "node-persist": "3.1.0" };

export function installPeer() {
  if (existsSync(join(PEER, "node_modules", ".package-lock.json"))) return;
  mkdirSync(PEER, { recursive: true });
  writeFileSync(join(PEER, "package.json"), JSON.stringify({ private: true, dependencies }));
  const install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  if (!npm(install, { cwd: PEER, stdio: ["ignore", "ignore", "inherit"] })) {
    throw new Failure("boardgame.io could not be installed for the comparison.");
  }
}

export const requirePeer = createRequire(join(PEER, "package.json"));
