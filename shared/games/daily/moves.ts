import * as v from "valibot";
import { Noun, WORDING } from "../../nouns/fields.ts";
import { wordProblem } from "../../nouns/own-words.ts";
import { tidy } from "../../text/player-text.ts";
import { checkWith, whole } from "../../text/schema.ts";
import { Claim, Vote } from "../entries/votes.ts";

const step = whole(0);

export const Move = v.variant("type", [
  v.strictObject({
    type: v.literal("play"),
    step,
    card: v.optional(Noun),
    blank: v.optional(v.pipe(v.string(), v.transform(tidy), checkWith(wordProblem))),
    claim: v.optional(Claim),
    ...WORDING,
  }),
  v.strictObject({ type: v.literal("pass"), step }),
  Vote,
  v.strictObject({ type: v.literal("guess"), step, n: whole(0), card: Noun }),
]);

export type Move = v.InferOutput<typeof Move>;
export type Play = Extract<Move, { type: "play" }>;
export type Guess = Extract<Move, { type: "guess" }>;

/** What a player does with today's hand. A blank's word is its `card`. */
export type Choice =
  | (Omit<Play, "card" | "blank"> & { card: string; row: number; isBlank: boolean })
  | Extract<Move, { type: "pass" }>;
