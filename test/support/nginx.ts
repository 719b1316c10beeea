import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, vi } from "vitest";
import { findNginx } from "../../scripts/setup/nginx.ts";

export const SITE = "https://games.example.com";

const MANUAL = readFileSync(join(import.meta.dirname, "../../docs/host/running.md"), "utf8");

/** nginx can't pick one itself. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/**
 * A real nginx that ends HTTPS for `SITE` in front of a server, with the configuration that the
 * manual shows. Only its ports and its certificate's files are changed.
 */
export class Nginx {
  folder = mkdtempSync(join(tmpdir(), "pickle-post-nginx-"));

  constructor(authority) {
    this.authority = authority;
  }

  async start(server) {
    const program = findNginx();
    if (!program) throw new Error("Install nginx, or name it in NGINX_PATH.");
    const { folder } = this;
    const port = await freePort();
    const { key, cert } = this.authority.issue(new URL(SITE).hostname);
    writeFileSync(join(folder, "privkey.pem"), key);
    writeFileSync(join(folder, "fullchain.pem"), cert);
    const site = /```nginx\n(.*?)```/s
      .exec(MANUAL)[1]
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll(/\/etc\/\S+\//g, `${folder}/`)
      .replace(":8787", `:${server.port}`);
    const kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
    const paths = kinds.map((kind) => `${kind}_temp_path ${kind};`).join(" ");
    const main = "daemon off; master_process off; pid nginx.pid; events {}";
    writeFileSync(join(folder, "nginx.conf"), `${main} http { ${paths} ${site} }`);
    const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    this.process = spawn(program, args, { stdio: "inherit" });
    this.closed = once(this.process, "close");
    this.port = port;
    // It writes this once it is listening.
    await vi.waitUntil(() => existsSync(join(folder, "nginx.pid")), 20_000);
    return this;
  }

  async remove() {
    this.process?.kill();
    await this.closed;
    rmSync(this.folder, { recursive: true });
  }

  /** Sends a request for a URL of the site, as the visitor at the loopback address `from`. */
  send(url, { from, body, ...options } = {}) {
    const { origin, hostname, pathname, search } = new URL(url, SITE);
    expect(origin).toBe(SITE);
    return request({
      method: body ? "POST" : "GET",
      ...options,
      host: "127.0.0.1",
      port: this.port,
      servername: hostname,
      path: pathname + search,
      headers: { Host: hostname, ...options.headers },
      ca: readFileSync(this.authority.file),
      localAddress: from,
    }).end(JSON.stringify(body));
  }

  async ask(url, options) {
    const [response] = await once(this.send(url, options), "response");
    return { status: response.statusCode, text: await text(response) };
  }
}
