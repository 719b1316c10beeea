import type { Notices } from "../../../shared/api/answers.ts";
import { linkTo, SECRET_LENGTH } from "../../../shared/api/link.ts";
import { at } from "../../../shared/base/lists.ts";
import { DAY } from "../../../shared/base/time.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../../shared/text/refusal.ts";
import type { ListedGame } from "../../channels/email/mails.ts";
import { canEmail, NO_EMAIL } from "../../channels/email/send.ts";
import { applySetting, noticesOf, type Setting } from "../../channels/settings.ts";
import { listedName } from "../../notices/notice.ts";
import { CONFIRM } from "../../notices/plan.ts";
import type { Env } from "../../platform/env.ts";
import { digestOf, randomText, sameSecret } from "../../platform/secrets.ts";
import { accessOf, seated } from "../../table/access.ts";
import {
  type Contact,
  type Email,
  enqueue,
  markUnsubscribed,
  newDestination,
  tokenFor,
} from "../../table/contact.ts";
import { beginChange, type GameRecord, statusOf } from "../../table/record.ts";
import { mailboxOf } from "../mailbox.ts";
import type { RecordStore } from "./record-store.ts";

const TOKEN_LASTS = 7 * DAY;
const TOKENS_KEPT = 10;

export const NO_SUCH_TOKEN = refuse(
  "no_such_token",
  "This link is damaged, over a week old, or for an address that the game no longer has. Look under Alerts in the game.",
);

/**
 * Where a game's players set how they are told. An inbox is another object, so the record is read
 * afresh after each word with one.
 */
export class NoticeSettings {
  #store: RecordStore;
  #env: Env;

  constructor(store: RecordStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  async change(secret: string, setting?: Setting): Promise<Notices | Refusal> {
    const first = seated(this.#store.admit(secret));
    if (isRefusal(first)) return first;
    const { id } = first.record;
    if (!setting || setting.name === "test") await this.#checkConsent(first.record, first.seat);
    const email = setting?.name === "email" ? await this.#newEmail(id, setting) : null;
    if (isRefusal(email)) return email;
    if (setting?.name === "erase") {
      // The browser may know an address that this seat has since turned off.
      for (const { address, pass } of [
        { ...at(first.record.seats, first.seat).contact.email },
        setting.body,
      ]) {
        if (address && pass) await mailboxOf(this.#env, address).erase(address, pass, id);
      }
    }

    const now = Date.now();
    const latest = this.#store.load(now);
    const access = seated(isRefusal(latest) ? latest : accessOf(latest, secret, now));
    if (isRefusal(access)) return access;
    if (!setting) return noticesOf(access.record, access.seat, canEmail(this.#env));
    const change = beginChange(access.record, access.now);
    if (email) useEmail(at(change.record.seats, access.seat).contact, email, id, now);
    const refusal = applySetting(change, access.seat, setting);
    if (refusal) return refusal;
    const record = change.events.length
      ? this.#store.commit(change)
      : this.#store.commitQuietly(change, [access.seat]);
    return noticesOf(record, access.seat, canEmail(this.#env));
  }

  /** Turns mail off for the seats whose pass has been voided. */
  stopMail(pass: string): void {
    const now = Date.now();
    const record = this.#store.load(now);
    if (isRefusal(record)) return;
    const change = beginChange(record, now);
    const seats = [...record.seats.keys()].filter(
      (seat) => at(record.seats, seat).contact.email?.pass === pass,
    );
    for (const seat of seats) markUnsubscribed(at(change.record.seats, seat).contact);
    this.#store.commitQuietly(change, seats);
  }

  /** The inbox has the last word, and doesn't remember every game that it could tell. */
  async #checkConsent(record: GameRecord, seat: number): Promise<void> {
    const { address, pass } = at(record.seats, seat).contact.email ?? {};
    if (!address || !pass) return;
    if (!(await mailboxOf(this.#env, address).consents(address, pass))) this.stopMail(pass);
  }

  async #newEmail(
    gameId: string,
    { body, origin }: Setting & { name: "email" },
  ): Promise<Email | Refusal> {
    if (!canEmail(this.#env)) return NO_EMAIL;
    const { address, pass } = body;
    const mailbox = mailboxOf(this.#env, address);
    const email: Email = { ...newDestination(origin), address, pass: null };
    if (pass && (await mailbox.enrol(address, pass, gameId))) return { ...email, pass };
    const cap = await mailbox.reserveConfirmation();
    return cap ? slowDown(cap.failure, cap.retryAfter ?? DAY) : email;
  }

  /** Answers with the pass that lets this browser skip the confirmation next time. */
  async confirm(token: string): Promise<{ address: string; pass: string } | Refusal> {
    const find = (): { record: GameRecord; seat: number; address: string } | null => {
      const now = Date.now();
      const record = this.#store.load(now);
      if (isRefusal(record)) return null;
      for (const [seat, { contact }] of record.seats.entries()) {
        const { email } = contact;
        const kept = contact.tokens.find((one) => now < one.ends && sameSecret(token, one.token));
        if (email && kept?.addressDigest === digestOf(email.address))
          return { record, seat, address: email.address };
      }
      return null;
    };
    const asked = find();
    if (!asked) return NO_SUCH_TOKEN;
    const pass = await mailboxOf(this.#env, asked.address).confirm(asked.address, asked.record.id);
    const found = find();
    if (!found) return NO_SUCH_TOKEN;
    const change = beginChange(found.record, Date.now());
    Object.assign(at(change.record.seats, found.seat).contact.email ?? {}, { pass, failure: null });
    this.#store.commitQuietly(change, [found.seat]);
    return { address: found.address, pass };
  }

  /** Puts a rematch on its players' lists of games. */
  async enrol({ id, seats }: GameRecord): Promise<void> {
    const emails = seats.flatMap(({ contact }) => contact.email ?? []);
    await Promise.allSettled(
      emails.map(({ address, pass }) =>
        mailboxOf(this.#env, address).enrol(address, `${pass}`, id),
      ),
    );
  }

  /** The links of the seats that have confirmed this address, while the game goes on. */
  linksFor(address: string): ListedGame[] {
    const record = this.#store.load(Date.now());
    if (isRefusal(record) || statusOf(record) === "over") return [];
    return record.seats.flatMap(({ contact: { email }, secret }, seat) =>
      email?.pass && email.address === address
        ? { label: listedName(record, seat), link: linkTo(email.origin, { id: record.id, secret }) }
        : [],
    );
  }
}

/** An address that is entered again keeps its token, so every mail that it has had still works. */
function useEmail(contact: Contact, email: Email, gameId: string, now: number): void {
  Object.assign(contact, { email, unsubscribed: null });
  if (email.pass) return;
  contact.tokens = contact.tokens.filter(({ ends }) => now < ends);
  const token = tokenFor(contact, email.address) || gameId + randomText(SECRET_LENGTH);
  contact.tokens = [
    ...contact.tokens.filter((other) => other.token !== token),
    { token, ends: now + TOKEN_LASTS, addressDigest: digestOf(email.address) },
  ].slice(-TOKENS_KEPT);
  enqueue(email, CONFIRM, now);
}
