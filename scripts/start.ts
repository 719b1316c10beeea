import { bundle } from "./setup/bundle.ts";

await bundle();
await import("../bin/pickle-post.js");
