// Every npm script starts here: `node scripts/launch.js <task> [arguments]` runs scripts/<task>.ts
// on a current Node, with the packages installed. This file and its imports must run on Node 18.
import { spawn } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fetchNode, isCurrent } from "./setup/node.js";
import { installPackages } from "./setup/packages.js";
import { Failure } from "./setup/run.js";

/** @param {string} node */
function relaunchOn(node) {
  const env = { ...process.env, PATH: dirname(node) + delimiter + process.env.PATH };
  const child = spawn(node, process.argv.slice(1), { env, stdio: "inherit" });
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
    process.on(signal, () => child.kill(signal));
  }
  child.on("exit", (code) => process.exit(code ?? 1));
}

try {
  if (isCurrent(process.versions.node)) {
    installPackages();
    const [task] = process.argv.splice(2, 1);
    await import(`./${task}.ts`);
  } else {
    console.log(`Node ${process.versions.node} is too old or unsupported here, so using Node 24.`);
    relaunchOn(fetchNode());
  }
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exit(1);
}
