import type { Seat } from "../base/seats.ts";
import { type Message, say } from "../text/message.ts";
import type { Ballot, BallotKind } from "./answers.ts";

/** An `admit` is about nobody at the table: its target is an applicant's number. */
export function isAbout({ kind, target }: Pick<Ballot, "kind" | "target">, seat: Seat): boolean {
  return kind !== "admit" && target === seat;
}

/** The end of "Shall we …", about the player or applicant with this name. */
export function questionOf(kind: BallotKind, name: string): Message {
  return say("ballots.question", { kind, name });
}

/** At a table larger than this, a few players can decide. */
export const SMALL_TABLE = 8;
