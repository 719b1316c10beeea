// The parts of a move that every game of nouns has.

import * as v from "valibot";
import { say, type Text } from "../text/message.ts";
import { issue } from "../text/schema.ts";
import { WORD_LIMIT } from "./own-words.ts";
import { PHRASES, type PhraseName } from "./phrases.ts";
import { MODIFIERS, PREPOSITIONS } from "./sentence.ts";

export const Noun = v.pipe(
  v.string(),
  v.maxLength(WORD_LIMIT.bytes, issue(say("fields.longCard"))),
);

export const WORDING = {
  modifier: v.optional(v.picklist(MODIFIERS)),
  neighbourModifier: v.optional(v.picklist(MODIFIERS)),
  preposition: v.optional(v.picklist(PREPOSITIONS)),
};

const Phrase = v.pipe(
  v.strictObject({ phrase: v.picklist(Object.keys(PHRASES) as PhraseName[]) }),
  v.transform(({ phrase }): Text => PHRASES[phrase]),
);

/** A remark is typed, or is `{ phrase }`. A bot's moves need no checking, and can hold any message. */
export function typedOrPhrase(
  typed: v.GenericSchema<unknown, string>,
): v.GenericSchema<unknown, Text> {
  return v.lazy((input) =>
    input && typeof input === "object" && "phrase" in input ? Phrase : typed,
  );
}

export function cardList(most: number): v.GenericSchema<string[]> {
  return v.pipe(
    v.array(Noun),
    v.maxLength(most, issue(say("fields.manyCards", { most }))),
    v.check((cards) => new Set(cards).size === cards.length, issue(say("fields.cardTwice"))),
  );
}
