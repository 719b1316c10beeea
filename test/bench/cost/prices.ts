// From developers.cloudflare.com/workers/platform/pricing and /durable-objects/platform/pricing.
import { sum } from "../figures.ts";

const MILLION = 1e6;
const FREE_A_DAY = { requests: 100_000, objectRequests: 100_000, billed: 100_000, read: 5e6 };

/** What the paid plan includes each month, and the dollars for each million more. */
const PAID = {
  requests: [10e6, 0.3],
  cpuMs: [30e6, 0.02],
  objectRequests: [1e6, 0.15],
  gbSeconds: [400_000, 12.5],
  billed: [50e6, 1],
  read: [25e9, 0.001],
  gbMonths: [5, 0.2 * MILLION],
};
const SUBSCRIPTION = 5;

/** The local runtime can't tell Cloudflare's times, so these are assumed. */
const ASSUMED = { cpuMsARequest: 2, secondsAnObjectRequest: 0.02, secondsAMail: 1 };
const OBJECT_GB = 0.128;
const MONTHS_KEPT = 7;

function billable(game) {
  const seconds =
    game.objectRequests * ASSUMED.secondsAnObjectRequest + game.mails * ASSUMED.secondsAMail;
  return {
    ...game,
    billed: game.written + game.deleted,
    cpuMs: game.requests * ASSUMED.cpuMsARequest,
    gbSeconds: seconds * OBJECT_GB,
    gbMonths: (game.bytes / 1e9) * MONTHS_KEPT,
  };
}

export function freeGamesADay(game) {
  const used = billable(game);
  return Math.floor(Math.min(...Object.entries(FREE_A_DAY).map(([name, cap]) => cap / used[name])));
}

export function dollarsForAMillion(game) {
  const used = billable(game);
  const lines = Object.entries(PAID).map(
    ([name, [included, price]]) => Math.max(0, used[name] - included / MILLION) * price,
  );
  return SUBSCRIPTION + sum(lines);
}
