import { join } from "node:path";
import { cloudflare } from "@cloudflare/vite-plugin";
import { createServer, type Plugin } from "vite";
import { ROOT } from "../bin/programs.js";
import { readVariables } from "../bin/variables.js";
import { compileMessages } from "./setup/messages.ts";
import { compileSources } from "./setup/release.ts";

const TEXT = join(ROOT, "shared/text");
const MAIL_PRINTER = { name: "mail-printer", main: join(ROOT, "scripts/setup/mail-printer.ts") };

// The runtime would otherwise call home, record every request, and serve every game's database.
process.env.CLOUDFLARE_CF_FETCH_ENABLED = "false";
process.env.X_LOCAL_OBSERVABILITY = "false";
process.env.X_LOCAL_EXPLORER = "false";

const worker = cloudflare({
  configPath: join(ROOT, "wrangler.toml"),
  config: {
    vars: { ...readVariables(process.env), RATE_LIMITS: "off" },
    services: [{ binding: "MAIL_DROP", service: MAIL_PRINTER.name }],
  },
  auxiliaryWorkers: [{ config: MAIL_PRINTER }],
  persistState: { path: join(ROOT, ".cache/dev") },
  inspectorPort: false,
});

/** The page and the Worker import the compiled messages, so Vite reloads them from there. */
const messages: Plugin = {
  name: "messages",
  configureServer: ({ watcher }) => void watcher.add(TEXT),
  watchChange(file) {
    if (/shared.text.+\.(json|txt)$/.test(file)) compileMessages();
  },
};

/** The runtime's own routes are off, and the plugin would pass a request for one round for ever. */
const noRuntimeRoutes: Plugin = {
  name: "no-runtime-routes",
  enforce: "pre",
  configureServer: ({ middlewares }) =>
    void middlewares.use("/cdn-cgi", (_, response) => response.writeHead(404).end()),
};

compileSources();
const configFile = join(ROOT, "vite.config.ts");
const server = await createServer({ configFile, plugins: [noRuntimeRoutes, worker, messages] });
await server.listen();
server.printUrls();
