import { installPeer } from "../peer.ts";
import { serving } from "../serving.ts";
import { holdCrowd } from "./crowd.ts";
import { compareLogs } from "./long-log.ts";
import { compareParties } from "./party.ts";
import { race } from "./race.ts";
import { newSides } from "./sides.ts";

export async function run() {
  installPeer();
  const sides = newSides();
  const servers = sides.map(({ server }) => server);
  await serving(servers, async () => {
    await race(sides);
    await compareLogs(servers[0].origin);
    await compareParties(servers[0].origin);
    await holdCrowd(servers[0].origin);
  });
}
