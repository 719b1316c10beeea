// Each side opens a game, which can then `move` and `close`.
import { join } from "node:path";
import { readLink } from "../../../shared/api/link.ts";
import { playOf } from "../../support/players.ts";
import { Server } from "../../support/server.ts";
import { call } from "../client.ts";
import { requirePeer } from "../peer.ts";

/** No game of ours is won sooner: five rows, of three cards and three passes each. */
export const MOVES_A_GAME = 30;

export async function openOurs(origin) {
  const body = { game: "pickle", players: ["Ann", "Bob", "Cleo"], options: { rowsToWin: 5 } };
  const { id, seats } = await call(origin, "/games", { body });
  const secrets = seats.map(({ link }) => readLink(link).secret);
  const view = (seat) => call(origin, `/games/${id}`, { secret: secrets[seat] });
  const views = await Promise.all([0, 1, 2].map(view));
  // The last answer shows the table, and a seat's own last answer shows cards that it still holds.
  let { table } = views[0];
  async function send(move) {
    const seat = table.turn;
    const body = { id: crypto.randomUUID(), move };
    views[seat] = await call(origin, `/games/${id}/moves`, { secret: secrets[seat], body });
    table = views[seat].table;
  }
  return {
    id,
    secrets,
    view,
    skip: () => send({ type: "exchange", cards: [] }),
    move() {
      if (table.round) return send({ type: "pass", round: table.round.number });
      const [card] = views[table.turn].table.hand;
      return send(playOf({ table }, { card, row: table.plays % 4, claim: "It just fits." }));
    },
  };
}

async function openFloor(origin) {
  const id = crypto.randomUUID();
  await call(origin, `/${id}/create`, { body: {} });
  return { move: () => call(origin, `/${id}/move`, { body: { id: crypto.randomUUID() } }) };
}

/** Speaks the transport's messages itself, to spare the peer the time of its own client. */
async function openPeer(origin) {
  const { io } = requirePeer("socket.io-client");
  const socket = io(`${origin}/cards`, { transports: ["websocket"], forceNew: true });
  const ask = (event, ...args) =>
    new Promise((resolve, reject) => {
      socket.off("disconnect").once("disconnect", (why) => reject(new Error(why)));
      socket.once(event, (_, answer) => resolve(answer)).emit(event, ...args);
    });
  const id = crypto.randomUUID();
  let { state } = await ask("sync", id, "0", undefined, 3);
  const action = { type: "MAKE_MOVE", payload: { type: "count", args: [], playerID: "0" } };
  return {
    async move() {
      const before = state.G.moves;
      state = await ask("update", action, state._stateID, id, "0");
      if (state.G.moves !== before + 1) throw new Error("The peer did not make the move");
    },
    close: () => socket.close(),
  };
}

function serverOf(file) {
  const command = [process.execPath, join(import.meta.dirname, file)];
  return new Server({ command, env: { NODE_ENV: "production" } });
}

export function newSides() {
  return [
    { name: "Pickle Post", server: new Server(), open: openOurs },
    { name: "bare Durable Object", server: serverOf("floor-server.ts"), open: openFloor },
    { name: "boardgame.io", server: serverOf("peer-server.ts"), open: openPeer },
  ];
}
