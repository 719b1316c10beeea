import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Response } from "miniflare";
import PostalMime from "postal-mime";
import { readLink } from "../../../shared/api/link.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { call } from "../client.ts";
import { runtimeFor } from "../runtime.ts";

const MODULES = [
  "test/bench/cost/metered-worker.ts",
  "test/support/meter.ts",
  "dist/worker/index.js",
];

/** Serves the metered Worker while `use` runs. */
export async function withMeteredSite(use) {
  const mails = [];
  async function MAIL_DROP(request) {
    mails.push(await PostalMime.parse(await request.arrayBuffer()));
    return new Response();
  }
  const data = mkdtempSync(join(tmpdir(), "pickle-post-"));
  const settings = { host: "127.0.0.1", port: 0, data };
  const runtime = runtimeFor(MODULES, settings, { bindings: {}, serviceBindings: { MAIL_DROP } });
  try {
    return await use({ origin: (await runtime.ready).origin, mails });
  } finally {
    await runtime.dispose();
    rmSync(data, { recursive: true });
  }
}

export async function newMeteredGame({ origin, mails }, body) {
  const { id, seats } = await call(origin, "/games", { body });
  const secrets = seats.map(({ link }) => readLink(link).secret);
  const ask = (seat, path, body, method) =>
    call(origin, `/games/${id}${path}`, { secret: secrets[seat], body, method });
  const meter = (method, body = {}) => call(origin, `/meter/${id}/${method}`, { body });
  async function turnOnEmail(seat) {
    await ask(seat, "/email", { address: `${id}.${seat}@example.com` }, "PUT");
    await meter("pass", { ms: SECOND });
    const [, token] = /confirm#(\w+)/.exec(mails.at(-1).text);
    await call(origin, "/email/confirm", { body: { token } });
  }
  return { id, secrets, ask, meter, turnOnEmail };
}
