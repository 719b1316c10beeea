import { grammar, language } from "#grammar";
import time from "#text/time";
import { DAY } from "../../shared/base/time.ts";
import { spanOf } from "../../shared/text/span.ts";
import { wordingWith } from "../../shared/text/wording.ts";

/** The device's own region, if it speaks the page's language. */
const LOCALE = navigator.languages.find((tag) => tag.startsWith(language)) ?? grammar.locale;

/** "Sun 18:40" in the device's zone, with the date when a weekday could mean two days. */
export function moment(time: number, now: number): string {
  const date = Math.abs(time - now) > 6 * DAY && ({ day: "numeric", month: "short" } as const);
  const format = { weekday: "short", hour: "numeric", minute: "2-digit", ...date } as const;
  return new Date(time).toLocaleString(LOCALE, format);
}

const inWords = wordingWith(grammar, { time });

/** "45 s", "20 min", "9 h" or "3 days" */
export function span(ms: number): string {
  return inWords(spanOf(ms));
}
