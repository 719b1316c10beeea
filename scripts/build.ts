import { bundle } from "./setup/bundle.ts";

await bundle();
