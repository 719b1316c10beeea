import { watch } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { createServer } from "vite";
import { ROOT } from "../bin/programs.js";
import { runtimeOptions } from "../bin/runtime.js";
import { bundle, bundleWorker } from "./setup/bundle.ts";
import { compileMessages } from "./setup/messages.ts";

await bundle();
const settings = { host: "127.0.0.1", port: 0, data: join(ROOT, ".cache/dev"), rateLimits: false };
const runtime = new Miniflare(runtimeOptions(settings));
const api = await runtime.ready;

// With its slash, or the page's own /api.ts would go to the Worker.
const proxy = { "/api/": { target: api.origin, ws: true } };
const vite = await createServer({ configFile: join(ROOT, "vite.config.ts"), server: { proxy } });
await vite.listen();
vite.printUrls();

async function reloadWorker(): Promise<void> {
  try {
    compileMessages();
    await bundleWorker();
    await runtime.setOptions(runtimeOptions({ ...settings, port: Number(api.port) }));
    console.log("Reloaded the Worker.");
  } catch (error) {
    console.error(`The Worker was not reloaded: ${error}`);
  }
}

// An editor's save is a burst of file events.
let pending: NodeJS.Timeout | undefined;
for (const folder of ["shared", "worker"]) {
  watch(join(ROOT, folder), { recursive: true }, () => {
    clearTimeout(pending);
    pending = setTimeout(reloadWorker, 100);
  });
}
