import * as v from "valibot";
import { cardList, Noun, WORDING } from "../../nouns/fields.ts";
import type { Text } from "../../text/message.ts";
import { Remark, SomeRemark, whole } from "../../text/schema.ts";
import { MOST_EXCHANGED, ROWS } from "./numbers.ts";

/** People type strings. Only a bot, whose moves need no checking, sends a message. */
type Said = v.GenericSchema<unknown, Text>;

const PlayNumber = whole(0);
const timing = { early: v.optional(v.boolean()), seen: v.optional(PlayNumber) };

const Play = v.strictObject({
  type: v.literal("play"),
  card: Noun,
  row: whole(0, ROWS - 1),
  end: v.picklist(["small", "large"]),
  onto: v.array(Noun),
  ...WORDING,
  claim: v.optional(Remark as Said),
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
    reason: v.optional(Remark as Said),
  }),
  v.strictObject({
    type: v.literal("defend"),
    play: PlayNumber,
    text: SomeRemark as Said,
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
