import * as v from "valibot";
import { cardList, Noun, typedOrPhrase, WORDING } from "../../nouns/fields.ts";
import { say } from "../../text/message.ts";
import { isLongerThan, SENTENCE_LENGTH } from "../../text/player-text.ts";
import { issue, Remark, whole } from "../../text/schema.ts";
import { MOST_SWAPPED, PLAYERS } from "./numbers.ts";

const Claim = v.pipe(
  Remark,
  v.check(
    (claim) => !isLongerThan(claim, SENTENCE_LENGTH),
    issue(say("fields.longSentence", { most: SENTENCE_LENGTH })),
  ),
);

const Picks = v.pipe(
  v.array(whole(0)),
  v.maxLength(PLAYERS.max, issue(say("party.manyPicks"))),
  v.check((picks) => new Set(picks).size === picks.length, issue(say("party.pickTwice"))),
);

const step = whole(0);
const swap = v.optional(cardList(MOST_SWAPPED));

export const Move = v.variant("type", [
  v.strictObject({
    type: v.literal("vote"),
    step,
    picks: Picks,
    laughs: v.optional(Picks),
    /** It counts if the step closes, but its player is still choosing. */
    unfinished: v.optional(v.boolean()),
  }),
  v.strictObject({
    type: v.literal("play"),
    step,
    card: Noun,
    row: whole(0),
    claim: v.optional(typedOrPhrase(Claim)),
    ...WORDING,
    swap,
  }),
  v.strictObject({ type: v.literal("pass"), step, swap }),
]);

export type Move = v.InferOutput<typeof Move>;
export type Vote = Extract<Move, { type: "vote" }>;
export type Play = Extract<Move, { type: "play" }>;
/** What a player does with their hand in a step. */
export type Choice = Exclude<Move, Vote>;
