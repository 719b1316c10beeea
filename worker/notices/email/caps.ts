import type { Seat } from "../../../shared/base/seats.ts";
import { DAY } from "../../../shared/base/time.ts";
import { say } from "../../../shared/text/message.ts";
import type { Failure } from "../queue.ts";

/**
 * Each kind of mail has its own daily allowance, so that none can crowd out the notices: so many
 * to one inbox, and a share of the whole site's cap.
 */
export const MAIL_KINDS = {
  notices: { toAnInbox: 120, share: 1 },
  confirmations: { toAnInbox: 3, share: 0.25 },
  lists: { toAnInbox: 3, share: 0.1 },
  extras: { toAnInbox: 20, share: 0.1 },
};

export type MailKind = keyof typeof MAIL_KINDS;

/** Whom a mail is counted against. A `series` is a game and its rematches, by the first one's id. */
export type Payer = { series: string; seat: Seat; seats: number; network: number | null };

/** Whose allowance is used up. */
export type Cap = "inbox" | "site" | "payer" | "unanswered";

type Tally = Partial<Record<MailKind, number>>;

/** `sentBy` has the part of `sent` that each series, and each network, has used. */
export type MailCount = { day: number; sent: Tally; sentBy: Record<string, Tally> };

/** Caps lift at midnight in UTC. */
export function dayOf(now: number): number {
  return Math.floor(now / DAY);
}

export function capped(kind: MailKind, whose: Cap, now: number): Failure {
  const failure =
    whose === "payer"
      ? say("failures.shareUsed")
      : whose === "unanswered"
        ? say("failures.unanswered")
        : say("failures.capped", { kind, whose });
  return { failure, next: "wait", retryAfter: DAY - (now % DAY) };
}

function namesOf(payer?: Payer): string[] {
  if (!payer) return [];
  return payer.network === null ? [payer.series] : [payer.series, `network ${payer.network}`];
}

export function totalOf(tally: Tally): number {
  return Object.values(tally).reduce((sum, mails) => sum + mails, 0);
}

/**
 * No payer may take more of an allowance than it leaves. So one gets half at most, the next half
 * of the rest, and many small ones nearly all of it.
 */
export function hasHadItsShare(
  { sent, sentBy }: MailCount,
  kind: MailKind,
  allowed: { ofThisKind: number; inAll: number },
  payer: Payer,
): boolean {
  return namesOf(payer).some((name) => {
    const own = sentBy[name] ?? {};
    return (
      (own[kind] ?? 0) >= allowed.ofThisKind - (sent[kind] ?? 0) ||
      totalOf(own) >= allowed.inAll - totalOf(sent)
    );
  });
}

export function addToCount(count: MailCount, kind: MailKind, mails: 1 | -1, payer?: Payer): void {
  const names = namesOf(payer);
  for (const name of names) count.sentBy[name] ??= {};
  for (const tally of [count.sent, ...names.flatMap((name) => count.sentBy[name] ?? [])]) {
    tally[kind] = Math.max(0, (tally[kind] ?? 0) + mails);
  }
}

/** Today's confirmation mails that nobody has answered, by series and by seat. */
export type Unanswered = Record<string, number>;

const UNANSWERED_BY_A_SEAT = 4;
/** Beyond one for each seat. */
const UNANSWERED_BY_A_SERIES = 6;

export function hasTooManyUnanswered(counts: Unanswered, { series, seat, seats }: Payer): boolean {
  return (
    (counts[`${series} ${seat}`] ?? 0) >= UNANSWERED_BY_A_SEAT ||
    (counts[series] ?? 0) >= seats + UNANSWERED_BY_A_SERIES
  );
}

export function addUnanswered(counts: Unanswered, { series, seat }: Payer, mails: 1 | -1): void {
  for (const name of [series, `${series} ${seat}`]) {
    counts[name] = Math.max(0, (counts[name] ?? 0) + mails);
  }
}
