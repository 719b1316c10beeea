import { readFlags } from "../../../bin/flags.js";
import { runtimeFor } from "../runtime.ts";

const settings = readFlags(process.argv.slice(2));
const durableObjects = { FLOORS: { className: "Floor", useSQLite: true } };
const runtime = runtimeFor(["test/bench/server/floor-worker.ts"], settings, { durableObjects });
console.log(`The floor is running at ${(await runtime.ready).origin}`);
