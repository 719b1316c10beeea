import { DAY } from "../../shared/base/time.ts";
import type { Language } from "../../shared/text/languages.ts";
import { dayOf, type MailCount } from "../channels/email/caps.ts";
import type { Try } from "../notices/queue.ts";
import { digestOf, sameSecret } from "../platform/secrets.ts";
import { FORMAT } from "../table/record.ts";

const GAMES_LISTED = 30;
// Longer than a game is kept, so that its expiry warning can still go.
const KEPT_FOR = 200 * DAY;
const LAST_WAIT = 7 * DAY;

export type Consent = {
  address: string;
  /** Held by the games and browsers that may use this consent. */
  pass: string;
  /** The latest that use it, oldest first. */
  games: string[];
};

/** A request for "Email me my links" that has yet to be met. */
export type ListToSend = Try & { address: string; origin: string; language?: Language };

/** All that is stored about one inbox. Its `day` is when it was last written. */
export type Inbox = MailCount & {
  format: number;
  consents: Consent[];
  /** By the address's digest. One outlives its consent, so that an old mail's link always works. */
  stopTokens: Record<string, string>;
  listsToSend: ListToSend[];
  /** When it was found unused. Deletion waits a week more, in case that was a clock's mistake. */
  unusedSince: number | null;
};

export function emptyInbox(now: number): Inbox {
  const nothing = { sent: {}, consents: [], stopTokens: {}, listsToSend: [], unusedSince: null };
  return { format: FORMAT, day: dayOf(now), ...nothing };
}

export function consentOf({ consents }: Inbox, address: string, pass: string): Consent | undefined {
  return consents.find((one) => one.address === address && sameSecret(pass, one.pass));
}

export function stopTokenOf({ stopTokens }: Inbox, address: string): string {
  return stopTokens[digestOf(address)] ?? "";
}

export function listGame(consent: Consent, gameId: string): void {
  consent.games = [...consent.games.filter((id) => id !== gameId), gameId].slice(-GAMES_LISTED);
}

export function dropConsent(inbox: Inbox, consent: Consent): void {
  inbox.consents = inbox.consents.filter((other) => other !== consent);
  inbox.listsToSend = inbox.listsToSend.filter(({ address }) => address !== consent.address);
}

/** When the inbox is marked as unused, or if it has been, deleted. */
export function nextDeletionStep({ day, unusedSince }: Inbox): number {
  return unusedSince === null ? day * DAY + KEPT_FOR : unusedSince + LAST_WAIT;
}
