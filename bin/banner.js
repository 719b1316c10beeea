import { isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { styleText } from "node:util";
import { renderUnicodeCompact } from "uqr";

const EVERYWHERE = ["0.0.0.0", "::"];

/** @type {(host: string) => boolean} */
const isLoopback = (host) => /^(localhost|::1|127\.[\d.]+)$/.test(host);

/**
 * What the command prints once it is ready.
 * @param {{ host: string, port: number, data: string }} settings
 * @returns {string}
 */
export function banner({ host, port, data }, interfaces = networkInterfaces()) {
  /** @type {(host: string) => string} */
  const originOf = (host) => new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;
  const isEverywhere = EVERYWHERE.includes(host);
  const lines = [
    `Pickle Post is running at ${originOf(isEverywhere ? "127.0.0.1" : host)}`,
    `Games are kept in ${data}`,
  ];
  if (isLoopback(host)) return lines.join("\n");

  const outward = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address);
  const [first, ...others] = (isEverywhere ? outward : [host]).map(originOf);
  if (!first)
    return [...lines, "This computer is on no network that a phone could use."].join("\n");
  // The blocks are the code's light parts, so the colours are fixed to suit any terminal.
  const code = renderUnicodeCompact(first, { border: 2 })
    .split("\n")
    .map((row) => styleText(["whiteBright", "bgBlack"], row));
  return [
    ...lines,
    `\nOn this network, open ${[first, ...others].join(" or ")}`,
    "Make the game there, so that its links work on everyone's phone.\n",
    ...code,
  ].join("\n");
}
