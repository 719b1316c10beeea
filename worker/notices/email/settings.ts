// What a game stores about a seat's mail, and the requests that change it.

import * as v from "valibot";
import { SECRET_LENGTH } from "../../../shared/api/link.ts";
import { Nothing } from "../../../shared/api/requests.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { DAY } from "../../../shared/base/time.ts";
import { say } from "../../../shared/text/message.ts";
import { refuse, slowDown } from "../../../shared/text/refusal.ts";
import { networkOf } from "../../platform/client.ts";
import { digestOf, randomText } from "../../platform/secrets.ts";
import type { Channel, Setting } from "../channel.ts";
import { LOCALE, noteLocale, ShortText } from "../fields.ts";
import { CONFIRM, enqueue } from "../queue.ts";
import { contactOf, type Destination, type FullRecord, newDestination } from "../state.ts";
import { Address } from "./address.ts";
import type { Payer } from "./caps.ts";
import { inboxFor } from "./inbox.ts";
import { canEmail } from "./send.ts";

export type Email = Destination & {
  /** Null while mail is off. */
  address: string | null;
  /** Proof of the address's consent, once it is confirmed. */
  pass: string | null;
  /** The network that turned it on, whose share of the day's mail it uses. */
  network: number | null;
  /** In the links of confirmation mails. They outlast a change of address, which may come back. */
  tokens: { token: string; ends: number; addressDigest: string }[];
  /** The address that was in use until its owner unsubscribed. */
  unsubscribed: string | null;
  /** When someone with the group link last had the seat's link sent here. */
  linkAskedAt: number;
};

const TOKEN_LASTS = 7 * DAY;
const TOKENS_KEPT = 10;
const OFF = { address: null, pass: null, pending: null, failure: null };

export const NO_EMAIL = refuse("no_email", say("refusals.noEmail"));

export function emailOf(record: FullRecord, seat: Seat): Email | undefined {
  return contactOf(record, seat).destinations.email as Email | undefined;
}

export function confirmedEmails(
  record: FullRecord,
): { seat: Seat; address: string; pass: string; origin: string }[] {
  return record.seats.flatMap((_, seat) => {
    const { address, pass, origin = "" } = emailOf(record, seat) ?? {};
    return address && pass ? { seat, address, pass, origin } : [];
  });
}

export function payerOf(record: FullRecord, seat: Seat, network: number | null): Payer {
  return { series: record.firstGameId, seat, seats: record.seats.length, network };
}

export function tokenFor({ tokens }: Email, address: string): string | undefined {
  return tokens.find(({ addressDigest }) => addressDigest === digestOf(address))?.token;
}

/** An address that is entered again keeps its token, so every mail that it has had still works. */
function renewToken(email: Email, address: string, gameId: string, now: number): void {
  email.tokens = email.tokens.filter(({ ends }) => now < ends);
  const token = tokenFor(email, address) ?? gameId + randomText(SECRET_LENGTH);
  email.tokens = [
    ...email.tokens.filter((other) => other.token !== token),
    { token, ends: now + TOKEN_LASTS, addressDigest: digestOf(address) },
  ].slice(-TOKENS_KEPT);
}

/** Stopping mail is a choice, so it shows as off and not as a failure. Returns the seats. */
export function markUnsubscribed(record: FullRecord, pass: string): Seat[] {
  const stopped = confirmedEmails(record).filter((email) => email.pass === pass);
  for (const { seat, address } of stopped)
    Object.assign(emailOf(record, seat) ?? {}, OFF, { unsubscribed: address });
  return stopped.map(({ seat }) => seat);
}

const NewAddress = v.strictObject({ address: Address, pass: v.optional(ShortText), ...LOCALE });

/** What it finds is the pass, if that is good. */
const turnOn: Setting<v.InferOutput<typeof NewAddress>, string | null> = {
  schema: NewAddress,
  isUnconfirmed: ({ email }) => !email?.confirmed,
  async ask({ record, seat, client }, { address, pass }, env) {
    if (!canEmail(env)) return NO_EMAIL;
    const inbox = inboxFor(env, address);
    if (pass && (await inbox.enrol(address, pass, record.id))) return pass;
    const cap = await inbox.reserveConfirmation(payerOf(record, seat, networkOf(client)));
    return cap && slowDown(cap.failure, cap.retryAfter ?? DAY);
  },
  apply(asker, body, pass) {
    const { record, seat, origin, client, now } = asker;
    const { address } = body;
    const { tokens = [] } = emailOf(record, seat) ?? {};
    const network = networkOf(client);
    const email: Email = {
      ...newDestination(origin),
      address,
      pass,
      network,
      tokens,
      unsubscribed: null,
      linkAskedAt: 0,
    };
    contactOf(record, seat).destinations.email = email;
    noteLocale(asker, body);
    if (pass) return;
    renewToken(email, address, record.id, now);
    enqueue(email, CONFIRM, now);
  },
};

const turnOff: Setting = {
  schema: Nothing,
  apply({ record, seat }) {
    Object.assign(emailOf(record, seat) ?? {}, OFF, { unsubscribed: null });
  },
};

/** An unsubscribe may not have reached this game, so the inbox is asked. */
const look: Omit<Setting<unknown, string | null>, "schema"> = {
  async ask({ record, seat }, _, env) {
    const { address, pass } = emailOf(record, seat) ?? {};
    return address && pass && !(await inboxFor(env, address).consents(address, pass)) ? pass : null;
  },
  apply({ record }, _, voidPass) {
    if (voidPass) markUnsubscribed(record, voidPass);
  },
};

/** The browser may remember an address that this seat has since turned off. */
const erase: Channel["erase"] = {
  async ask({ record, seat }, remembered, env) {
    for (const { address, pass } of [{ ...emailOf(record, seat) }, remembered]) {
      // A family may share one.
      const isShared = record.seats.some(
        (_, other) => other !== seat && emailOf(record, other)?.address === address,
      );
      if (address && pass && !isShared)
        await inboxFor(env, address).erase(address, pass, record.id);
    }
  },
};

export const EMAIL_SETTINGS = { turnOn, turnOff, look, erase };
