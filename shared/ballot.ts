import { isolated } from "./english.ts";
import type { BallotKind } from "./protocol.ts";

/** The end of "Shall we …", about the player or applicant with this name. */
export function question(kind: BallotKind, of: string): string {
  const name = isolated(of);
  return {
    relink: `issue ${name} a new link`,
    remove: `go on without ${name}`,
    offer: `offer ${name}’s seat to a newcomer`,
    bot: `give ${name}’s seat to a bot`,
    end: "end the game",
    admit: `admit ${name} to the jury`,
  }[kind];
}
