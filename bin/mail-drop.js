import { randomUUID } from "node:crypto";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Response } from "miniflare";

/**
 * Stands in for a mail server: writes each mail to a file, and says where.
 * @param {string} data
 * @returns {(request: import("miniflare").Request) => Promise<Response>}
 */
export function mailDrop(data) {
  const folder = join(data, "mail");
  return async (request) => {
    const name = `${new Date().toISOString().replace(/[:.]/g, "-")}-${randomUUID().slice(0, 8)}`;
    const [partial, path] = [join(data, `${name}.part`), join(folder, `${name}.eml`)];
    await mkdir(folder, { recursive: true });
    // Only its owner may read it, since it holds a seat link, and nobody sees half of it.
    await writeFile(partial, Buffer.from(await request.arrayBuffer()), { mode: 0o600 });
    await rename(partial, path);
    console.log(`Mail written to ${path}`);
    return new Response();
  };
}
