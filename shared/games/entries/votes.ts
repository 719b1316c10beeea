import * as v from "valibot";
import { at } from "../../base/lists.ts";
import type { Seat } from "../../base/seats.ts";
import { typedOrPhrase } from "../../nouns/fields.ts";
import type { Placed } from "../../nouns/sentence.ts";
import { say } from "../../text/message.ts";
import { isLongerThan, SENTENCE_LENGTH } from "../../text/player-text.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { issue, Remark, whole } from "../../text/schema.ts";
import { type Entry, pairOf, type Revealed } from "./entries.ts";

const MOST_ENTRIES = 30;

export const Claim = typedOrPhrase(
  v.pipe(
    Remark,
    v.check(
      (claim) => !isLongerThan(claim, SENTENCE_LENGTH),
      issue(say("fields.longSentence", { most: SENTENCE_LENGTH })),
    ),
  ),
);

const Picks = v.pipe(
  v.array(whole(0)),
  v.maxLength(MOST_ENTRIES, issue(say("entries.manyPicks"))),
  v.check((picks) => new Set(picks).size === picks.length, issue(say("entries.pickTwice"))),
);

export const Vote = v.strictObject({
  type: v.literal("vote"),
  step: whole(0),
  picks: Picks,
  laughs: v.optional(Picks),
  /** It counts if the step closes, but its player is still choosing. */
  unfinished: v.optional(v.boolean()),
});

export type Vote = v.InferOutput<typeof Vote>;

/** A player's vote in this step, which is secret. */
export type Voter = {
  picks: number[] | null;
  laughs: number[];
  /** Their picks count if the step closes, but they haven't said that they are done. */
  isStillPicking: boolean;
};

export const NO_VOTE: Voter = { picks: null, laughs: [], isStillPicking: false };

export function hasFinished({ picks, isStillPicking }: Voter): boolean {
  return picks !== null && !isStillPicking;
}

/** Once done, a player stays done while they change their mind. */
export function cast(before: Voter, { picks, laughs = [], unfinished }: Vote): Voter {
  return { picks, laughs, isStillPicking: !!unfinished && !hasFinished(before) };
}

export function mostPicksAmong(entries: Entry[]): number {
  if (entries.length <= 7) return 1;
  return entries.length <= 15 ? 2 : 3;
}

export function voteProblem(
  entries: Entry[],
  seat: Seat,
  vote: Vote,
  most: number,
): Refusal | null {
  const { picks, laughs = [] } = vote;
  if (picks.length > most) return refuse("against_rules", say("entries.tooManyPicks", { most }));
  for (const n of [...picks, ...laughs]) {
    const entry = entries.find((entry) => entry.n === n);
    if (!entry) return refuse("against_rules", say("entries.noSuchEntry", { n }));
    if (entry.seat === seat) return refuse("against_rules", say("entries.ownEntry"));
  }
  return null;
}

/** An entry with its picks and laughs. Whether it joins its row is for its game to say. */
export function counted(rows: Placed[][], voters: Voter[], entry: Entry): Revealed {
  const { n, row, card, claim, seat } = entry;
  const picks = voters.filter(({ picks }) => picks?.includes(n)).length;
  const laughs = [...voters.keys()].filter((other) => at(voters, other).laughs.includes(n));
  return { n, row, card, claim, seat, judged: pairOf(rows, entry), picks, joins: false, laughs };
}
