import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { Failure, onPath, tool } from "../../bin/programs.js";
import { canInstall, install } from "./debian.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const PACKAGES = ["chromium", "fonts-noto-color-emoji"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function installed(): string | undefined {
  const places = [...COMMANDS.map(onPath), MAC_CHROME, chromium.executablePath()];
  return places.find((place) => place && existsSync(place));
}

function fromDebian(): string | undefined {
  if (canInstall()) install(PACKAGES);
  return installed();
}

function fromPlaywright(): string | undefined {
  try {
    tool("playwright-core", "playwright-core", ["install", "--no-shell", "chromium"]);
  } catch {
    // The caller explains what to do instead.
  }
  return installed();
}

/** The Debian packages that `ensureBrowser` would install. */
export function missingForChromium(): string[] {
  return process.env.CHROMIUM || installed() ? [] : PACKAGES;
}

/** The path of a Chromium for the tests, which is installed if there is none. */
export function ensureBrowser(): string {
  const { CHROMIUM } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) throw new Failure(`CHROMIUM names no file: ${CHROMIUM}`);
  const found = CHROMIUM || installed();
  if (found) return found;
  console.log("Installing Chromium for the browser tests ...");
  const browser = fromDebian() ?? fromPlaywright();
  if (browser) return browser;
  throw new Failure("The tests need Chromium. Install it, or set CHROMIUM to its path.");
}
