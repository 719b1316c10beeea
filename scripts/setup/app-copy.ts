import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../bin/programs.js";

/** A copy of the built app and its command, whose pages can be added to with no risk of shipping. */
export function copyApp(name: string): { pages: string; command: string[] } {
  // Inside the checkout, so that the command finds its packages.
  const copy = join(ROOT, ".cache", name);
  rmSync(copy, { recursive: true, force: true });
  for (const part of ["bin", "dist", "package.json"]) {
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  }
  const command = [process.execPath, join(copy, "bin/pickle-post.js")];
  return { pages: join(copy, "dist/web"), command };
}
