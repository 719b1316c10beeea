import * as v from "valibot";
import { say } from "./message.ts";
import { issue } from "./schema.ts";

const LONGEST_NAME = 64;

function isTimeZone(timeZone: string): boolean {
  try {
    return timeZone.length <= LONGEST_NAME && !!new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
}

export const TimeZone = v.pipe(v.string(), v.check(isTimeZone, issue(say("fields.timeZone"))));
