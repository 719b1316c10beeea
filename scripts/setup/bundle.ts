import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tool } from "./run.js";

const SOURCES = ["shared", "web", "worker", "scripts/setup"];
const SETTINGS = ["package-lock.json", "vite.config.ts", "wrangler.toml"];
const STAMP = join(ROOT, "dist", "sources.sha256");

// Wrangler would otherwise call home, and print a stack trace when it is offline.
process.env.WRANGLER_SEND_METRICS = "false";
process.env.WRANGLER_HIDE_BANNER = "true";
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";

function fingerprint(): string {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, `${file}`)),
  );
  const hash = createHash("sha256").update(process.env.PUBLIC_URL ?? "");
  for (const file of [...SETTINGS, ...files.sort()]) {
    if (statSync(join(ROOT, file)).isFile())
      hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}

/** Bundles the Worker exactly as a deploy would, and notes its bindings for the local server. */
export async function bundleWorker(): Promise<void> {
  // `npm run dev` rebuilds only this part, and the stamp must not vouch for the result.
  rmSync(STAMP, { force: true });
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
  const sources = fingerprint();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;
  console.log("Building ...");
  tool("vite", "vite", ["build", "--logLevel", "warn"]);
  await bundleWorker();
  writeFileSync(STAMP, sources);
}
