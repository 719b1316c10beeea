import * as v from "valibot";
import { cardList, Noun, WORDING } from "../../nouns/fields.ts";
import { whole } from "../../text/schema.ts";
import { Claim, Vote } from "../entries/votes.ts";
import { MOST_SWAPPED } from "./numbers.ts";

const step = whole(0);
const swap = v.optional(cardList(MOST_SWAPPED));

export const Move = v.variant("type", [
  Vote,
  v.strictObject({
    type: v.literal("play"),
    step,
    card: Noun,
    row: whole(0),
    claim: v.optional(Claim),
    ...WORDING,
    swap,
  }),
  v.strictObject({ type: v.literal("pass"), step, swap }),
]);

export type Move = v.InferOutput<typeof Move>;
export type Play = Extract<Move, { type: "play" }>;
/** What a player does with their hand in a step. */
export type Choice = Exclude<Move, Vote>;
