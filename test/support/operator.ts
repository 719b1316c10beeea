import { execFile } from "node:child_process";
import { COMMAND } from "./server.ts";

export const ADMIN_TOKEN = "a-token-that-only-these-tests-use";

/** Runs one of the operator's commands. Not synchronously, since the test may be serving its mail. */
export function operate(args, env = { ADMIN_TOKEN }) {
  const options = { env: { ...process.env, ...env } };
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, said: stdout + stderr }),
    );
  });
}
