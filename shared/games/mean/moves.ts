import * as v from "valibot";
import { say } from "../../text/message.ts";
import { issue, whole } from "../../text/schema.ts";
import { VALUES, WILD } from "./cards.ts";

const step = whole(0);

const Play = v.strictObject({
  type: v.literal("play"),
  step,
  card: v.picklist([...VALUES, WILD], issue(say("fields.meanCard"))),
  count: whole(1),
  as: v.optional(v.picklist(VALUES, issue(say("fields.wholeBetween", { min: 1, max: 12 })))),
  direction: v.optional(v.picklist(["up", "down"])),
  swapWith: v.optional(whole(0)),
});

const Piles = v.pipe(
  v.array(whole(0)),
  v.check((piles) => new Set(piles).size === piles.length, issue(say("fields.pileTwice"))),
);

export const Move = v.variant("type", [
  Play,
  v.strictObject({ type: v.literal("take"), step, piles: v.optional(Piles) }),
  v.strictObject({ type: v.literal("pickUp"), step }),
  v.strictObject({ type: v.literal("auto"), on: v.boolean() }),
]);

export type Move = v.InferOutput<typeof Move>;
export type Play = Extract<Move, { type: "play" }>;
/** A move that only the player whose turn it is can make. */
export type TurnMove = Extract<Move, { step: number }>;
