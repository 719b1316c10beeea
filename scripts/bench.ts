import { availableParallelism, cpus } from "node:os";
import { Failure } from "../bin/programs.js";
import { bundle } from "./setup/bundle.ts";

const PARTS = ["days", "cost", "daily", "server", "page", "backup"];

const asked = process.argv.slice(2);
const unknown = asked.find((part) => !PARTS.includes(part));
if (unknown) throw new Failure(`There is no benchmark "${unknown}". Try ${PARTS.join(", ")}.`);

await bundle();
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const part of asked.length > 0 ? asked : PARTS) {
  const { run } = await import(`../test/bench/${part}/index.ts`);
  console.log(`\n## ${part}`);
  await run();
}
