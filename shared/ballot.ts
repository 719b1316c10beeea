import { isolated } from "./english.ts";
import type { Seat } from "./game.ts";
import type { Ballot, BallotKind } from "./protocol.ts";

/** An `admit` is about nobody at the table: its target is an applicant's number. */
export function isAbout({ kind, target }: Pick<Ballot, "kind" | "target">, seat: Seat): boolean {
  return kind !== "admit" && target === seat;
}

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
