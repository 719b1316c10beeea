import { Failure, onPath } from "../../bin/programs.js";
import { canInstall, install } from "./debian.ts";

/** The Debian package of each command that the tour runs. */
const PACKAGES = {
  WebKitWebDriver: "webkit2gtk-driver",
  Xvfb: "xvfb",
  "firefox-esr": "firefox-esr",
};

/** Installs what the tour lacks. Other packages can come along, since apt does one job at a time. */
export function ensureTourBrowsers(others: string[] = []): void {
  const lacking = Object.entries(PACKAGES).filter(([command]) => !onPath(command));
  if (lacking.length === 0) return;
  const packages = [...lacking.map(([, name]) => name), ...others];
  const names = packages.join(" ");
  if (!canInstall()) {
    throw new Failure(
      `The tour needs Debian's packages, and can install them only as root, with apt-get. Run:
  sudo apt-get install --no-install-recommends ${names}`,
    );
  }
  console.log(`Installing ${names} ...`);
  if (!install(packages)) throw new Failure("The install failed. apt's own message is above.");
}
