import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../../shared/base/lists.ts";
import { figure, printTable, sum } from "../figures.ts";
import { openSocket } from "../socket.ts";
import { openOurs } from "./sides.ts";

const [GAMES, SOCKETS, MOVES_EACH, AT_ONCE] = [1000, 200, 3, 32];

export async function holdCrowd(origin) {
  const errors = [];
  /** The results of those deeds that succeed. */
  async function forAll(items, deed) {
    const [queue, results] = [items.values(), []];
    const keep = (result) => results.push(result);
    const work = async () => {
      for (const item of queue) await deed(item).then(keep, (error) => errors.push(error));
    };
    await Promise.all(range(AT_ONCE).map(work));
    return results;
  }

  const games = await forAll(range(GAMES), () => openOurs(origin));
  const listeners = await forAll(games.slice(0, SOCKETS), ({ id, secrets }) =>
    openSocket(origin, { id, secret: secrets[0] }),
  );
  let moves = 0;
  for (const _ of range(MOVES_EACH)) moves += (await forAll(games, (game) => game.move())).length;
  // The last pushes may be behind their moves' answers.
  await sleep(500);
  const open = listeners.filter(({ socket }) => socket.readyState === WebSocket.OPEN);
  const pushes = sum(listeners.map(({ views }) => views.length - 1));
  for (const { socket } of listeners) socket.close();
  printTable([
    ["games held", "sockets still open", "moves", "pushes received", "errors"],
    [
      figure(games.length),
      `${open.length} of ${SOCKETS}`,
      figure(moves),
      `${pushes} of ${SOCKETS * MOVES_EACH}`,
      errors.length,
    ],
  ]);
  if (errors.length > 0) throw errors[0];
}
