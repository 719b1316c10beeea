import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, ROOT, succeeds, tool } from "../../bin/programs.js";
import { fingerprint, PAGE_SOURCES } from "./fingerprint.ts";
import { languages } from "./messages.ts";
import { compileSources } from "./release.ts";

const SOURCES = [...PAGE_SOURCES, "worker", "scripts/setup", "wrangler.toml"];
const STAMP = join(ROOT, "dist", "sources.sha256");

// Wrangler would otherwise call home, and print a stack trace when it is offline.
process.env.WRANGLER_SEND_METRICS = "false";
process.env.WRANGLER_HIDE_BANNER = "true";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

/** Bundles the Worker exactly as a deploy would, and notes its bindings for the local server. */
async function bundleWorker(): Promise<void> {
  const dryRun = ["deploy", "--dry-run", "--outdir", "dist/worker"];
  tool("wrangler", "wrangler", dryRun, { stdio: ["ignore", "ignore", "inherit"] });
  const wrangler = await import("wrangler");
  const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(
    join(ROOT, "wrangler.toml"),
  );
  const { compatibilityDate, compatibilityFlags, durableObjects, ratelimits } = workerOptions;
  const assets = { ...(workerOptions.assets as object), directory: undefined };
  const runtime = { compatibilityDate, compatibilityFlags, durableObjects, ratelimits, assets };
  writeFileSync(join(ROOT, "dist", "runtime.json"), JSON.stringify(runtime, null, 2));
}

/** Builds into dist/, unless it is current: another server may be reading from it. */
export async function bundle(): Promise<void> {
  compileSources();
  const sources = fingerprint(SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  console.log("Building ...");
  // A build that fails halfway must not be taken for the one before it.
  rmSync(STAMP, { force: true });
  if (!succeeds(process.execPath, ["scripts/setup/build-page.ts", ...languages()]))
    throw new Failure("The page could not be built.");
  await bundleWorker();
  writeFileSync(STAMP, sources);
}
