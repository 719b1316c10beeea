import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions } from "miniflare";
import { mailDrop } from "./mail-drop.js";
import { readVariables } from "./variables.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** @typedef {{ host: string, port: number, data: string, rateLimits: boolean }} Settings */

/**
 * Miniflare's options for serving the built app.
 * @param {Settings} settings
 * @returns {import("miniflare").MiniflareOptions}
 */
export function runtimeOptions({ host, port, data, rateLimits }) {
  const built = JSON.parse(readFileSync(join(DIST, "runtime.json"), "utf8"));
  const variables = readVariables(process.env);
  return convertV4MiniflareOptions({
    ...built,
    // Stored games are filed under this name, so it must never change.
    name: "pickle-post",
    modules: true,
    modulesRoot: join(DIST, "worker"),
    scriptPath: join(DIST, "worker", "index.js"),
    assets: { ...built.assets, directory: join(DIST, "web") },
    bindings: { ...variables, RATE_LIMITS: rateLimits ? "on" : "off" },
    serviceBindings: variables.SMTP_URL ? {} : { MAIL_DROP: mailDrop(data) },
    host,
    port,
    resourcePersistencePath: data,
    cf: false,
    // A link whose # was escaped has its secret in the path.
    logRequests: false,
  });
}
