import * as v from "valibot";
import { Packs, WordList } from "../../nouns/word-list.ts";
import { CARDS_EACH } from "./numbers.ts";

const Off = v.optional(v.boolean(), false);

export const Options = v.strictObject({
  cards: v.optional(v.picklist(CARDS_EACH), 6),
  latecomers: v.optional(v.boolean(), true),
  physical: Off,
  allowOn: Off,
  /** Never in a view: it is long, and tells what is in the deck. */
  words: v.optional(WordList),
  packs: v.optional(Packs),
  onlyOurWords: Off,
});

export type Options = v.InferOutput<typeof Options>;
