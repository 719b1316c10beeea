import { once } from "node:events";
import { DAY } from "../../../shared/base/time.ts";
import { mean } from "../../../shared/games/mean/index.ts";
import { seeded } from "../../support/random.ts";
import { partyPlayers, picklePlayers, visits } from "../habits.ts";
import { openSocket } from "../socket.ts";
import { newMeteredGame } from "./metered-site.ts";

const NAMES = ["Ann", "Bob", "Cleo", "Dev"];
const PLAYERS = {
  pickle: (random) => picklePlayers("passes", random),
  party: partyPlayers,
  mean: (random) => (view) => mean.bots.move(view, view.you, random),
};

/** Plays a game from its creation to its deletion, and returns what it used. */
export async function playWholeGame({ origin, mails }, { game, options, email }, seed) {
  const random = seeded(seed);
  const moveFor = PLAYERS[game](random);
  const { id, secrets, ask, meter, turnOnEmail } = await newMeteredGame(
    { origin, mails },
    { game, options, players: NAMES },
  );
  const total = { requests: 0, objectRequests: 0, written: 0, read: 0, moves: 0, mostInAMove: 0 };

  async function read() {
    const usage = await meter("usage");
    for (const [name, count] of Object.entries(usage)) total[name] += count;
    return usage;
  }

  /** Asks what the page does: a view and a socket, then any moves. */
  async function visit(seat) {
    let view = await ask(seat, "");
    const { socket } = await openSocket(origin, { id, secret: secrets[seat] });
    for (let move = moveFor(view); move; move = moveFor(view)) {
      await read();
      view = await ask(seat, "/moves", { id: crypto.randomUUID(), move });
      total.moves++;
      total.mostInAMove = Math.max(total.mostInAMove, (await read()).written);
    }
    socket.close();
    await once(socket, "close");
    return view;
  }

  mails.length = 0;
  if (email) for (const seat of NAMES.keys()) await turnOnEmail(seat);
  let before = 0;
  for (const { seat, time } of visits(NAMES.length, random)) {
    await meter("pass", { ms: time - before });
    before = time;
    const { status, logLength } = await visit(seat);
    total.events = logLength;
    if (status === "over") break;
  }
  await read();
  const { rows, bytes } = await meter("stored");
  await meter("pass", { ms: 365 * DAY });
  await read();
  return { ...total, deleted: rows, bytes, mails: mails.length };
}
