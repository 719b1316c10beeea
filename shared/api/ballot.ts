import type { Seat } from "../base/seats.ts";
import { HOUR, millis, type Pace } from "../base/time.ts";
import { isolated } from "../text/english.ts";
import type { Ballot, BallotKind } from "./answers.ts";

/** An `admit` is about nobody at the table: its target is an applicant's number. */
export function isAbout({ kind, target }: Pick<Ballot, "kind" | "target">, seat: Seat): boolean {
  return kind !== "admit" && target === seat;
}

/**
 * How long a player's link has to object to a ballot that has been agreed. Taking a link or an
 * idle seat on one player's word needs long enough for its owner to be told.
 */
export function timeToObject(
  kind: BallotKind,
  { pace, isLobby, needed }: { pace: Pace; isLobby: boolean; needed: number },
): number {
  const least = needed === 1 ? HOUR : 0;
  if (kind === "relink") return Math.max(least, millis(pace.voteSeconds));
  return kind === "remove" && isLobby ? least : 0;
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
