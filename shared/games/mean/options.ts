import * as v from "valibot";
import { whole } from "../../text/schema.ts";
import { HAND_SIZES, RUN_TO_CLEAR } from "./cards.ts";

export const Options = v.strictObject({
  /** Filled in at the deal, when the number of players is known. */
  decks: v.optional(v.picklist([1, 2])),
  handSize: v.optional(whole(HAND_SIZES.min, HAND_SIZES.max), HAND_SIZES.usual),
  meanToClear: v.optional(v.picklist([RUN_TO_CLEAR, 6]), RUN_TO_CLEAR),
  stuck: v.optional(v.picklist(["playArea", "pile"]), "playArea"),
});

export type Options = v.InferOutput<typeof Options>;
