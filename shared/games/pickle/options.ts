import * as v from "valibot";
import { Packs, WordList } from "../../nouns/word-list.ts";
import { say } from "../../text/message.ts";
import { issue, whole } from "../../text/schema.ts";

const Off = v.optional(v.boolean(), false);

export const Options = v.pipe(
  v.strictObject({
    story: Off,
    physical: Off,
    allowOn: Off,
    handSize: v.optional(v.picklist([4, 5]), 5),
    oneSentence: Off,
    fiveRounds: Off,
    /** Filled in at the deal, and null from then on only with `fiveRounds`. */
    rowsToWin: v.optional(v.nullable(whole(1, 5)), null),
    rowWinner: v.optional(v.picklist(["largest", "last"]), "largest"),
    everyoneJudges: Off,
    jury: Off,
    /** Never in a view: it is long, and tells what is in the deck. */
    words: v.optional(WordList),
    packs: v.optional(Packs),
    onlyOurWords: Off,
    /** A deal that shows the game off to one person and bots. */
    tryOut: v.optional(v.boolean()),
  }),
  v.forward(
    v.check(
      ({ fiveRounds, rowsToWin }) => !fiveRounds || rowsToWin === null,
      issue(say("fields.withFiveRounds")),
    ),
    ["rowsToWin"],
  ),
);

export type Options = v.InferOutput<typeof Options>;
