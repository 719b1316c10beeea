import { join } from "node:path";
import { Miniflare } from "miniflare";
import { ROOT } from "../../bin/programs.js";
import { runtimeOptions } from "../../bin/runtime.js";

/** Serves other modules, the first being the Worker, just as the app is served. */
export function runtimeFor(paths, settings, changes) {
  const modules = paths.map((path) => ({ type: "ESModule", path: join(ROOT, path) }));
  const worker = { modules, modulesRoot: ROOT, scriptPath: undefined, ...changes };
  return new Miniflare(runtimeOptions(settings, worker));
}
