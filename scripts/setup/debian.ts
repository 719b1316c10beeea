import { onPath, succeeds } from "../../bin/programs.js";

export function canInstall(): boolean {
  return process.getuid?.() === 0 && onPath("apt-get") !== undefined;
}

/** Installs Debian's packages, and says whether that worked. */
export function install(packages: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const flags = ["-y", "-qq", "--no-install-recommends"];
  succeeds("apt-get", ["update", "-qq"]);
  return succeeds("apt-get", ["install", ...flags, ...packages], { env });
}
