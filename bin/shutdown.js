import { spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { basename } from "node:path";
import { SIGNALS } from "./current-node.js";

/** Its input closes when this process ends, however that happens. */
const WATCHDOG = `process.stdin.resume().on("close", () => process.kill(process.argv[1], 9))`;

/** @param {import("node:child_process").ChildProcess} runtime */
function watchOver(runtime) {
  const watchdog = spawn(process.execPath, ["-e", WATCHDOG, `${runtime.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
  });
  runtime.on("exit", () => watchdog.kill());
}

/**
 * Makes sure that the runtime, a process of its own, never outlives this one and keeps the port.
 * Call it before Miniflare starts.
 */
export function stopWithThisProcess() {
  // Whatever was answered is on disk, so there is nothing to wait for. Miniflare ends the runtime.
  for (const signal of SIGNALS) process.on(signal, () => process.exit(0));

  // SIGKILL gives Miniflare no such chance. It doesn't show its child process, but Node does.
  subscribe("child_process", (message) => {
    const child = /** @type {{ process: import("node:child_process").ChildProcess }} */ (message)
      .process;
    child.once("spawn", () => basename(child.spawnfile).startsWith("workerd") && watchOver(child));
  });
}
