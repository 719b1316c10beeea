// What several settings' bodies have in common.

import * as v from "valibot";
import { languageOf } from "../../shared/text/languages.ts";
import { say } from "../../shared/text/message.ts";
import { issue } from "../../shared/text/schema.ts";

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

export const ShortText = v.pipe(
  v.string(),
  v.maxLength(2000, issue(say("typing.tooLong", { most: 2000 }))),
);

export const TimeZone = v.optional(
  v.pipe(ShortText, v.check(isTimeZone, issue(say("fields.timeZone")))),
);

export const LanguageTag = v.optional(
  v.pipe(
    ShortText,
    v.transform((tag: string) => languageOf(tag)),
  ),
);
