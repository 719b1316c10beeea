import { readFlags } from "../../../bin/flags.js";
import { DECK } from "../../../shared/nouns/deck.ts";
import { requirePeer } from "../peer.ts";

const { FlatFile, Server } = requirePeer("boardgame.io/server");

const game = {
  name: "cards",
  setup: () => ({ pile: DECK.slice(0, 320).map(({ card }) => card), moves: 0 }),
  moves: { count: { client: false, move: ({ G }) => void G.moves++ } },
  // Otherwise every move would add a copy of the state to the state.
  disableUndo: true,
};

const { host, port, data } = readFlags(process.argv.slice(2));
const server = Server({ games: [game], db: new FlatFile({ dir: data }), origins: false });
const { appServer } = await server.run({ port: { host, port } });
console.log(`The peer is running at http://${host}:${appServer.address().port}`);
