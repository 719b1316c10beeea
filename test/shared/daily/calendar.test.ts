import { expect, test } from "vitest";
import { PACES } from "../../../shared/base/time.ts";
import { endOfDay } from "../../../shared/games/daily/calendar.ts";
import { daily } from "../../../shared/games/daily/index.ts";
import { parse } from "../../../shared/text/schema.ts";
import { inEnglish } from "../../support/in-english.ts";

/** The ends of so many days, each beginning as the last one ends. */
function ends(closesAt, timeZone, from, count, lag = 0) {
  let now = Date.parse(from) - lag;
  return Array.from({ length: count }, () => {
    now = endOfDay({ closesAt, timeZone }, { now, lag, pace: PACES.daily });
    return new Date(now + lag).toISOString().slice(5, 16);
  }).join(" ");
}

test.each([
  [
    "the clocks go forward",
    "07:00",
    "Europe/Madrid",
    "2027-03-26T06:00Z",
    "03-27T06:00 03-28T05:00 03-29T05:00",
  ],
  [
    "the clocks go back",
    "07:00",
    "Europe/Madrid",
    "2027-10-29T05:00Z",
    "10-30T05:00 10-31T06:00 11-01T06:00",
  ],
  [
    "the hour doesn't exist",
    "02:30",
    "America/New_York",
    "2027-03-12T07:30Z",
    "03-13T07:30 03-14T07:30 03-15T06:30",
  ],
  [
    "the hour comes twice",
    "01:30",
    "America/New_York",
    "2027-11-05T05:30Z",
    "11-06T05:30 11-07T05:30 11-08T06:30",
  ],
  [
    "midnight is skipped",
    "00:00",
    "America/Santiago",
    "2027-09-03T04:00Z",
    "09-04T04:00 09-05T04:00 09-06T03:00",
  ],
  [
    "the zone has a quarter hour",
    "07:00",
    "Asia/Kathmandu",
    "2027-01-01T01:15Z",
    "01-02T01:15 01-03T01:15 01-04T01:15",
  ],
  [
    "the zone is a day ahead",
    "07:00",
    "Pacific/Kiritimati",
    "2027-01-01T00:00Z",
    "01-01T17:00 01-02T17:00 01-03T17:00",
  ],
])("a day ends by the wall clock when %s", (_, closesAt, timeZone, from, expected) => {
  expect(ends(closesAt, timeZone, from, 3)).toBe(expected);
  expect(ends(closesAt, timeZone, from, 3, 123_456_789)).toBe(expected);
});

test("a day that starts late has at least twelve hours", () => {
  expect(ends("07:00", "UTC", "2027-01-01T19:00Z", 1)).toBe("01-02T07:00");
  expect(ends("07:00", "UTC", "2027-01-01T19:01Z", 1)).toBe("01-03T07:00");
});

test("without an hour, a day lasts as long as a vote", () => {
  expect(endOfDay({}, { now: 5, lag: 0, pace: { voteSeconds: 60 } })).toBe(60_005);
});

test.each([
  [{ closesAt: "7am", timeZone: "UTC" }, /^options.closesAt must be a time of day/],
  [{ closesAt: "24:00", timeZone: "UTC" }, /^options.closesAt must be a time of day/],
  [{ closesAt: "07:00", timeZone: "Europe/Atlantis" }, /^options.timeZone /],
  [{ closesAt: "07:00" }, /^options.timeZone is missing/],
  [{ timeZone: "UTC" }, /^options.closesAt is missing/],
])("%o is refused by name", (options, message) => {
  expect(inEnglish(parse(daily.options, options, "options")).error.message).toMatch(message);
});
