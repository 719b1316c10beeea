import * as v from "valibot";
import { faultless, whole } from "../schema.ts";
import { tidy } from "../text.ts";
import { isListTooLarge, MOST_LIST_KIB, MOST_WORDS, withoutRepeats, wordFault } from "./words.ts";

const Off = v.optional(v.boolean(), false);

// Counted first, so that a huge list is refused without being read.
const Words = v.pipe(
  v.array(v.unknown()),
  v.maxLength(MOST_WORDS, `must hold at most ${MOST_WORDS} words`),
  v.array(v.string()),
  v.check((words) => !isListTooLarge(words), `must be at most ${MOST_LIST_KIB} KiB in all`),
  v.array(v.pipe(v.string(), v.transform(tidy), faultless(wordFault))),
  v.transform((words) => withoutRepeats(words)),
);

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
    words: v.optional(Words),
    onlyOurWords: Off,
  }),
  v.forward(
    v.check(
      ({ fiveRounds, rowsToWin }) => !fiveRounds || rowsToWin === null,
      "can't be combined with fiveRounds",
    ),
    ["rowsToWin"],
  ),
);

export type Options = v.InferOutput<typeof Options>;
