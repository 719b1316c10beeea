// The floor is the least that any page could do: fetch the view, and print the hand.
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { copyApp } from "../../../scripts/setup/app-copy.ts";
import { readLink } from "../../../shared/api/link.ts";
import { Server } from "../../support/server.ts";

export function serverWithFloor() {
  const { pages, command } = copyApp("with-floor");
  cpSync(join(import.meta.dirname, "floor.html"), join(pages, "floor.html"));
  // The app's policy allows no inline script but its own.
  appendFileSync(
    join(pages, "_headers"),
    "/floor.html\n  ! Content-Security-Policy\n  Cache-Control: max-age=86400\n",
  );
  return new Server({ command });
}

export function floorLink(link) {
  const { id, secret } = readLink(link);
  return new URL(`/floor.html#${id}-${secret}`, link).href;
}
