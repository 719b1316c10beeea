import * as v from "valibot";
import { Packs, WordList } from "../../nouns/word-list.ts";
import { say } from "../../text/message.ts";
import { issue } from "../../text/schema.ts";
import { TimeZone } from "../../text/time-zone.ts";

const Off = v.optional(v.boolean(), false);
const Hour = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, issue(say("daily.badHour"))));

export const Options = v.pipe(
  v.strictObject({
    closesAt: v.optional(Hour),
    timeZone: v.optional(TimeZone),
    physical: Off,
    allowOn: Off,
    /** Never in a view: it is long, and tells what is in the deck. */
    words: v.optional(WordList),
    packs: v.optional(Packs),
  }),
  v.forward(
    v.check(({ closesAt, timeZone }) => !closesAt || !!timeZone, issue(say("fields.missing"))),
    ["timeZone"],
  ),
  v.forward(
    v.check(({ closesAt, timeZone }) => !timeZone || !!closesAt, issue(say("fields.missing"))),
    ["closesAt"],
  ),
);

export type Options = v.InferOutput<typeof Options>;
