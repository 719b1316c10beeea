import { Miniflare } from "miniflare";
import { takeOverAlarms } from "./alarm-lists.js";
import { banner } from "./banner.js";
import { lockDataFolder } from "./lock.js";
import { checkAddress, checkDataFolder } from "./preflight.js";
import { openProxy } from "./proxy.js";
import { runtimeOptions, WORKER } from "./runtime.js";
import { stopWithThisProcess } from "./shutdown.js";
import { Sweep } from "./sweep.js";
import { wakeByFolder } from "./waker.js";

const LOOPBACK = "127.0.0.1";

/** @param {import("./runtime.js").Settings} settings */
export async function serve(settings) {
  const { host, data } = settings;
  checkDataFolder(data);
  lockDataFolder(data);
  await checkAddress(host, settings.port);
  const alarms = takeOverAlarms(data);
  stopWithThisProcess();

  // The runtime is a development tool, so it only ever listens on loopback.
  const isDirect = host === LOOPBACK;
  const inner = { ...settings, host: LOOPBACK, port: isDirect ? settings.port : 0 };
  const miniflare = new Miniflare(runtimeOptions(inner));
  const runtime = await miniflare.ready;
  const port = isDirect ? Number(runtime.port || 80) : await openProxy(settings, runtime);
  console.log(banner({ ...settings, port }));
  void new Sweep(wakeByFolder(miniflare, data, WORKER), alarms).run();
}
