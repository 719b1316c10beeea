// The runtime reports these faults with stack traces, or only at the first game, so look first.
import { once } from "node:events";
import { accessSync, constants, mkdirSync } from "node:fs";
import { createServer } from "node:net";

/** @type {(error: unknown) => string | undefined} */
const codeOf = (error) => /** @type {NodeJS.ErrnoException} */ (error).code;

/** @param {string} data */
export function checkDataFolder(data) {
  try {
    mkdirSync(data, { recursive: true });
    accessSync(data, constants.W_OK);
  } catch (error) {
    throw new Error(`Can't keep games in ${data} (${codeOf(error)}). Choose a folder with --data.`);
  }
}

/** @type {(host: string, port: number) => Promise<void>} */
export const checkAddress = async (host, port) => {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
    await once(probe.close(), "close");
  } catch (error) {
    throw new Error(
      codeOf(error) === "EADDRINUSE"
        ? `Port ${port} is already in use. Choose another with --port.`
        : `Can't listen on ${host}, port ${port} (${codeOf(error)}). Check --host and --port.`,
    );
  }
};
