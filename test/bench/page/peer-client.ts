import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { installPeer, PEER } from "../peer.ts";

const SOURCE = `
import { Client } from "boardgame.io/client";
import { SocketIO } from "boardgame.io/multiplayer";
Client({ game: {}, multiplayer: SocketIO(), debug: false }).start();
`;

/** The gzipped size of boardgame.io's client with no game and no screen, by our own bundler. */
export async function peerClientSize() {
  installPeer();
  const input = join(PEER, "client.js");
  writeFileSync(input, SOURCE);
  const { output } = await build({
    configFile: false,
    root: PEER,
    logLevel: "error",
    build: { write: false, rolldownOptions: { input } },
  });
  return gzipSync(output[0].code).length;
}
