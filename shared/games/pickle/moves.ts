import * as v from "valibot";
import { cardList, Noun, typedOrPhrase, WORDING } from "../../nouns/fields.ts";
import { Remark, SomeRemark, whole } from "../../text/schema.ts";
import { MOST_EXCHANGED, ROWS } from "./numbers.ts";

const PlayNumber = whole(0);
const timing = { early: v.optional(v.boolean()), seen: v.optional(PlayNumber) };

const Play = v.strictObject({
  type: v.literal("play"),
  card: Noun,
  row: whole(0, ROWS - 1),
  end: v.picklist(["small", "large"]),
  onto: v.array(Noun),
  ...WORDING,
  claim: v.optional(typedOrPhrase(Remark)),
  thenPass: v.optional(v.boolean()),
  ...timing,
});

const Exchange = v.strictObject({
  type: v.literal("exchange"),
  cards: cardList(MOST_EXCHANGED),
  ...timing,
});

const Pass = v.strictObject({
  type: v.literal("pass"),
  round: PlayNumber,
  sitOut: v.optional(v.boolean()),
  ...timing,
});

export const Move = v.variant("type", [
  Play,
  Exchange,
  Pass,
  v.strictObject({ type: v.literal("cancel") }),
  v.strictObject({ type: v.literal("vote"), play: PlayNumber, fits: v.boolean() }),
  v.strictObject({
    type: v.literal("challenge"),
    play: PlayNumber,
    reason: v.optional(typedOrPhrase(Remark)),
  }),
  v.strictObject({
    type: v.literal("defend"),
    play: PlayNumber,
    text: typedOrPhrase(SomeRemark),
  }),
  v.strictObject({ type: v.literal("withdraw"), play: PlayNumber }),
  v.strictObject({ type: v.literal("concede"), play: PlayNumber }),
]);

export type Move = v.InferOutput<typeof Move>;
export type Play = Extract<Move, { type: "play" }>;
/** A move that uses up a turn, or a chance in a Pickle Round. */
export type TurnMove = Extract<Move, { type: "play" | "exchange" | "pass" }>;
/** A move aimed at the open card. */
export type JudgingMove = Extract<Move, { play: number }>;
