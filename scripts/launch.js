// Every npm script starts here: `node scripts/launch.js <task> [arguments]` runs scripts/<task>.ts
// on a current Node, with the packages installed. This file and its imports must run on Node 18.
import { join } from "node:path";
import { onCurrentNode } from "../bin/current-node.js";
import { Failure, ROOT } from "../bin/programs.js";
import { installPackages } from "./setup/packages.js";

try {
  await onCurrentNode(join(ROOT, ".cache"), async () => {
    installPackages();
    const [task] = process.argv.splice(2, 1);
    await import(`./${task}.ts`);
  });
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  console.error(error.message);
  process.exit(1);
}
