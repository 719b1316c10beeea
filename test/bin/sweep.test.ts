import { mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Sweep, WAKES_PER_ROUND } from "../../bin/sweep.js";
import { range } from "../../shared/base/lists.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../shared/base/time.ts";

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "pickle-post-sweep-"));
  vi.useFakeTimers({ toFake: ["Date"] });
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const fileOf = (n) => join(folder, `${`${n}`.padStart(64, "0")}.sqlite`);
const change = (n) => utimesSync(fileOf(n), new Date(), new Date());

/**
 * Objects numbered from 0, each due after so long, or null if it has no listed alarm. Gives a
 * function that moves the wall clock on, runs a round, and tells which objects it woke.
 */
function sweepOver(waits, answer = () => Date.now() + DAY) {
  const alarms = new Map();
  for (const [n, wait] of waits.entries()) {
    writeFileSync(fileOf(n), "");
    if (wait !== null) alarms.set(fileOf(n), Date.now() + wait);
  }
  const woken = [];
  const wake = async (id) => {
    woken.push(Number(id));
    return answer(Number(id));
  };
  const sweep = new Sweep(new Map([[folder, wake]]), alarms);
  return async (later = 0) => {
    vi.setSystemTime(Date.now() + later);
    await sweep.round();
    return woken.splice(0);
  };
}

test("after the computer has slept, it wakes what fell due and nothing else", async () => {
  const round = sweepOver([2 * DAY, 3 * DAY, HOUR]);
  expect(await round()).toEqual([]);
  expect(await round(49 * HOUR)).toEqual([2, 0]);
  expect(await round(MINUTE)).toEqual([]);
});

test("it asks an object with no listed alarm once, and wakes it when it said", async () => {
  const round = sweepOver([null, null], (n) => (n === 0 ? null : Date.now() + HOUR));
  expect(await round()).toEqual([0, 1]);
  expect(await round(MINUTE)).toEqual([]);
  expect(await round(HOUR)).toEqual([1]);
});

test("it asks again when an object's file has changed", async () => {
  const round = sweepOver([DAY, DAY]);
  await round(MINUTE);
  change(1);
  expect(await round()).toEqual([1]);
  expect(await round()).toEqual([]);
});

test("a backlog is woken over several rounds, the overdue before the unknown", async () => {
  const round = sweepOver([null, ...range(WAKES_PER_ROUND + 1).map((n) => n - DAY)]);
  expect(await round()).toHaveLength(WAKES_PER_ROUND);
  expect(await round()).toEqual([WAKES_PER_ROUND + 1, 0]);
});

test("an object that stays overdue is tried less and less often, though it changes", async () => {
  const round = sweepOver([-DAY], () => Date.now() - DAY);
  expect(await round()).toEqual([0]);
  expect(await round(20 * SECOND)).toEqual([0]);
  change(0);
  expect(await round(20 * SECOND)).toEqual([]);
  expect(await round(20 * SECOND)).toEqual([0]);
});

test("on a full disk it tries one object a round, warns once, and comes back to all", async () => {
  const warn = vi.spyOn(console, "error").mockImplementation(() => {});
  const answer = vi.fn().mockRejectedValue(new Error("disk is full"));
  const round = sweepOver([-DAY, -HOUR, -MINUTE], answer);
  expect([await round(), await round(SECOND)]).toEqual([[0], [1]]);
  answer.mockResolvedValue(null);
  expect(await round(MINUTE)).toEqual([2, 0, 1]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("disk is full")]]);
});
