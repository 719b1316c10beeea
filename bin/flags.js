import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** These talk to a running site. With none of them, the app is served. */
export const OPERATOR_COMMANDS = ["check", "backup", "restore"];

export const HELP = `Usage: pickle-post [options]
       pickle-post check --site URL [--mail-to ADDRESS]
       pickle-post backup --site URL FILE
       pickle-post restore --site URL FILE

With no command, it serves Pickle Post on the Workers runtime.

  --port N          the port to listen on, or 0 for any free one (default 8787)
  --host H          the address to listen on (default 127.0.0.1, this computer only);
                    0.0.0.0 lets in phones on the same network, and prints a QR code
  --data DIR        where games are kept (default ./pickle-post-data)
  --no-rate-limit   lift the limits on new games and requests
  --help            show this text
  --version         show the version

The commands work on any running site:

  check             say whether it answers, stores, rings an alarm, holds a socket and sends mail
  backup            save its games, mail consents and push keys, while play goes on
  restore           load such a file into it

Environment:
  ADMIN_TOKEN           lets the commands in: the same secret on the site and for the command
  SMTP_URL, MAIL_FROM   send mail by SMTP; without them it is written to DIR/mail
  MAIL_DAILY_CAP        the most mails to send in a day (default 300)
  PUBLIC_URL            the site's address, if a proxy or tunnel hides it`;

/**
 * @param {string[]} args
 * @returns {import("./runtime.js").Settings & { help: boolean, version: boolean }}
 */
export function readFlags(args) {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: "string", default: "8787" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: "pickle-post-data" },
      "no-rate-limit": { type: "boolean", default: false },
      help: { type: "boolean", short: "h", default: false },
      version: { type: "boolean", short: "v", default: false },
    },
  });
  const { port, host, data, help, version } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a number from 0 to 65535, not "${port}".`);
  }
  if (!host) throw new Error("--host must be an address, such as 0.0.0.0.");
  if (!data) throw new Error("--data must name a folder.");
  const rateLimits = !values["no-rate-limit"];
  return { port: Number(port), host, data: resolve(data), rateLimits, help, version };
}
