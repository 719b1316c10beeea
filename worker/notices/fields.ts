// What several settings have in common.

import * as v from "valibot";
import { at } from "../../shared/base/lists.ts";
import { type Language, languageOf } from "../../shared/text/languages.ts";
import { say } from "../../shared/text/message.ts";
import { issue } from "../../shared/text/schema.ts";
import { TimeZone } from "../../shared/text/time-zone.ts";
import type { Asker } from "./channel.ts";
import { contactOf } from "./state.ts";

export const ShortText = v.pipe(
  v.string(),
  v.maxLength(2000, issue(say("typing.tooLong", { most: 2000 }))),
);

/** Where and in what language the player reads. Any request that turns a channel on may say. */
export const LOCALE = {
  timeZone: v.optional(TimeZone),
  language: v.optional(
    v.pipe(
      ShortText,
      v.transform((tag: string) => languageOf(tag)),
    ),
  ),
};

export function noteLocale(
  { record, seat }: Asker,
  { timeZone, language }: { timeZone?: string; language?: Language },
): void {
  if (timeZone) contactOf(record, seat).timeZone = timeZone;
  if (language) at(record.seats, seat).language = language;
}
