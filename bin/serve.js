import { Miniflare } from "miniflare";
import { openFrontDoor } from "./front-door.js";
import { greeting } from "./greeting.js";
import { lockDataFolder } from "./lock.js";
import { checkAddress, checkDataFolder } from "./preflight.js";
import { runtimeOptions } from "./runtime.js";
import { stopWithThisProcess } from "./stopping.js";

const LOOPBACK = "127.0.0.1";

/** @param {import("./runtime.js").Settings} settings */
export async function serve(settings) {
  const { host, data } = settings;
  checkDataFolder(data);
  lockDataFolder(data);
  await checkAddress(host, settings.port);
  stopWithThisProcess();

  // The runtime is a development tool, so it only ever listens on loopback.
  const isDirect = host === LOOPBACK;
  const inner = { ...settings, host: LOOPBACK, port: isDirect ? settings.port : 0 };
  const runtime = await new Miniflare(runtimeOptions(inner)).ready;
  const port = isDirect ? Number(runtime.port || 80) : await openFrontDoor(settings, runtime);
  console.log(greeting({ ...settings, port }));
}
