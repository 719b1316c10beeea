import { createHash } from "node:crypto";
import { globSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyApp } from "../../scripts/setup/app-copy.ts";

export const OTHER_RELEASE = "0123abcd";

export function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/** A copy of the built app that differs only in the name of its release. */
export function otherRelease(name) {
  const { pages, command } = copyApp(name);
  const worker = join(pages, "../worker/index.js");
  const [release] = readdirSync(join(pages, "assets"));
  renameSync(join(pages, "assets", release), join(pages, "assets", OTHER_RELEASE));
  const files = globSync(["_headers", "*.{html,js}", "assets/*/en/*"], { cwd: pages });
  for (const file of [worker, ...files.map((file) => join(pages, file))])
    edit(file, (text) => text.replaceAll(release, OTHER_RELEASE));
  // The inline script names the release, so its hash in the policy differs too.
  const [, script] = /<script>(.*?)<\/script>/s.exec(
    readFileSync(join(pages, "index.html"), "utf8"),
  );
  const hash = createHash("sha256").update(script).digest("base64");
  edit(join(pages, "_headers"), (text) => text.replace(/sha256-[^']+/, `sha256-${hash}`));
  return { pages, worker, command };
}
