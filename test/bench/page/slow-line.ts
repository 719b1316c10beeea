// A service worker's requests escape the browser's emulated network, so this proxy slows the line itself.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export const ROUND_TRIP_MS = 150;
export const BYTES_A_SECOND = 1.6e6 / 8;

/** One direction, which all connections share. */
function lane() {
  let freeAt = 0;
  const queue = [];
  const later = (bytes, deed) => {
    const now = performance.now();
    freeAt = Math.max(freeAt, now) + (1000 * bytes) / BYTES_A_SECOND;
    queue.push(deed);
    // Timers may fire out of order, and bytes must not.
    setTimeout(() => queue.shift()(), freeAt - now + ROUND_TRIP_MS / 2);
  };
  return (from, to) => {
    from.on("data", (chunk) => later(chunk.length, () => to.write(chunk)));
    from.on("close", () => later(0, () => to.end()));
    from.on("error", () => {});
  };
}

export async function slowLineTo(server) {
  const [up, down] = [lane(), lane()];
  const proxy = createServer({ noDelay: true }, (visitor) => {
    const site = connect({ port: server.port, host: "127.0.0.1", noDelay: true });
    up(visitor, site);
    down(site, visitor);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  return (link) => link.replace(`:${server.port}/`, `:${proxy.address().port}/`);
}
