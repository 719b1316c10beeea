// The game that `pickle-post check` plays. It is left out of the index, and may be deleted.

import { ID_LENGTH } from "../../shared/api/link.ts";
import type { NewGame } from "../../shared/api/requests.ts";
import { randomText } from "../platform/secrets.ts";

const PREFIX = "checkgame";

export function newCheckGameId(): string {
  return PREFIX + randomText(ID_LENGTH - PREFIX.length);
}

export function isCheckGame(id: string): boolean {
  return id.startsWith(PREFIX);
}

/** Its first turn runs out in a second, and only an alarm can see to that. */
export const CHECK_GAME: NewGame = {
  game: "mean",
  players: ["Check", "Mate"],
  pace: { turnSeconds: 1, voteSeconds: 1, graceSeconds: 1 },
  openSeats: 0,
  bots: 0,
  options: {},
};
