// Stands between the network and the runtime, whose own routes and headers are for debugging.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";

/** @typedef {import("node:http").IncomingMessage} Incoming */

/**
 * The path as the runtime will read it, or null if it is one of the runtime's own.
 * @type {(incoming: Incoming) => string | null}
 */
const pathOf = ({ url = "" }) => {
  const parsed = url.startsWith("/") ? URL.parse(`http://runtime${url}`) : null;
  return parsed && !/^\/+(cdn-cgi|__cf)/i.test(parsed.pathname)
    ? parsed.pathname + parsed.search
    : null;
};

/** @type {(incoming: Incoming) => import("node:http").OutgoingHttpHeaders} */
const headersOf = ({ headers, socket }) => ({
  ...Object.fromEntries(Object.entries(headers).filter(([name]) => !name.startsWith("mf-"))),
  // As on Cloudflare, a client can't choose the address that its new games are counted under.
  "cf-connecting-ip": socket.remoteAddress ?? "",
});

/**
 * @param {{ host: string, port: number }} address
 * @param {URL} runtime
 * @returns {Promise<number>} the port that it listens on
 */
export async function openProxy({ host, port }, runtime) {
  const proxy = createServer((incoming, outgoing) => {
    const path = pathOf(incoming);
    if (!path) return void outgoing.writeHead(404).end();
    const options = { path, method: incoming.method, headers: headersOf(incoming), agent: false };
    const passed = request(runtime, options, (answer) => {
      outgoing.writeHead(answer.statusCode ?? 502, answer.rawHeaders);
      pipeline(answer, outgoing, () => {});
    });
    passed.on("error", () => outgoing.headersSent || outgoing.destroy());
    outgoing.on("close", () => passed.destroy());
    incoming.pipe(passed);
  });

  proxy.on("upgrade", (incoming, socket, early) => {
    const path = pathOf(incoming);
    socket.on("error", () => socket.destroy());
    if (!path) return void socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
    const passed = request(runtime, { path, headers: headersOf(incoming), agent: false }).end();
    // Bytes flow freely only once the runtime has agreed, or they could be a second request.
    passed.on("upgrade", ({ headers }, inner, first) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      socket.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join("")}\r\n`);
      socket.write(first);
      inner.write(early);
      pipeline(socket, inner, socket, () => {});
    });
    for (const event of ["response", "error"]) passed.on(event, () => socket.destroy());
  });

  await once(proxy.listen(port, host), "listening");
  return /** @type {import("node:net").AddressInfo} */ (proxy.address()).port;
}
