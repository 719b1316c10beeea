// Cloudflare drops an alarm that keeps failing, as all do while a quota is spent. With every page
// closed, nothing else would set it again. So a cron trigger goes round the index, a batch at a time.

import { indexOf } from "../backup/site-index.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";
import type { Remote } from "../platform/stubs.ts";
import { gameObject } from "./game-table.ts";
import type { Mailbox } from "./mailbox.ts";

/** Each costs a request of the free plan. docs/host/deploying.md works out the day's total. */
export const WAKES_PER_SWEEP = 49;

export async function sweep(env: Env): Promise<void> {
  // The batch counts as done at once, so that an object that hangs can't hold up the round.
  const { games, mailboxes } = await indexOf(env).nextToWake(WAKES_PER_SWEEP);
  const { MAILBOXES } = env;
  const results = await Promise.allSettled([
    ...games.map(async (id) => gameObject(env, id).wake()),
    ...mailboxes.map(async (id) =>
      (MAILBOXES.get(MAILBOXES.idFromString(id)) as unknown as Remote<Mailbox>).wake(),
    ),
  ]);
  const failures = results.filter((result) => result.status === "rejected");
  if (failures[0]) report(`${failures.length} of the sweep's wakes`, failures[0].reason);
}
