import * as v from "valibot";
import { tidy } from "../text/player-text.ts";
import { checkWith } from "../text/schema.ts";
import {
  isListTooLarge,
  MOST_LIST_KIB,
  MOST_WORDS,
  withoutRepeats,
  wordFault,
} from "./own-words.ts";

// Counted first, so that a huge list is refused without being read.
export const WordList = v.pipe(
  v.array(v.unknown()),
  v.maxLength(MOST_WORDS, `must hold at most ${MOST_WORDS} words`),
  v.array(v.string()),
  v.check((words) => !isListTooLarge(words), `must be at most ${MOST_LIST_KIB} KiB in all`),
  v.array(v.pipe(v.string(), v.transform(tidy), checkWith(wordFault))),
  v.transform((words) => withoutRepeats(words)),
);
