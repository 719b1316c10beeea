import { request } from "node:http";

/** A request handler that passes each request on to a server. */
export function forwardingTo(server) {
  return (asked, answer) => {
    const { method, headers, url: path } = asked;
    const inner = request({ host: "127.0.0.1", port: server.port, method, headers, path }, (got) =>
      got.pipe(answer.writeHead(got.statusCode, got.headers)),
    );
    asked.pipe(inner.on("error", () => answer.destroy()));
  };
}
