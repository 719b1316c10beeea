import { linkTo, SECRET_LENGTH } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { DAY } from "../../shared/pace.ts";
import type { Notices } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../shared/refusal.ts";
import { type Env, mailboxOf } from "../env.ts";
import { digestOf, randomText, sameSecret } from "../secrets.ts";
import type { Keeper } from "../table/keeper.ts";
import { seated, visitOf } from "../table/links.ts";
import { begin, type Sheet, statusOf } from "../table/sheet.ts";
import {
  type Contact,
  type Email,
  enqueue,
  markUnsubscribed,
  newChannel,
  tokenFor,
} from "./contact.ts";
import type { ListedGame } from "./email.ts";
import { listedName } from "./notice.ts";
import { CONFIRM } from "./plan.ts";
import { applySetting, noticesOf, type Setting } from "./settings.ts";
import { canEmail, NO_EMAIL } from "./smtp.ts";

const TOKEN_LASTS = 7 * DAY;
const TOKENS_KEPT = 10;

export const NO_SUCH_TOKEN = refuse(
  "no_such_token",
  "This link is damaged, over a week old, or for an address that the game no longer has. Look under Alerts in the game.",
);

/**
 * Where a game's players set how they are told. An inbox is another object, so the sheet is read
 * afresh after each word with one.
 */
export class Desk {
  #keeper: Keeper;
  #env: Env;

  constructor(keeper: Keeper, env: Env) {
    this.#keeper = keeper;
    this.#env = env;
  }

  async change(secret: string, setting?: Setting): Promise<Notices | Refusal> {
    const first = seated(this.#keeper.admit(secret));
    if (isRefusal(first)) return first;
    const { id } = first.sheet;
    if (!setting || setting.name === "test") await this.#checkConsent(first.sheet, first.seat);
    const email = setting?.name === "email" ? await this.#newEmail(id, setting) : null;
    if (isRefusal(email)) return email;
    if (setting?.name === "erase") {
      // The browser may know an address that this seat has since turned off.
      for (const { address, pass } of [
        { ...at(first.sheet.seats, first.seat).contact.email },
        setting.body,
      ]) {
        if (address && pass) await mailboxOf(this.#env, address).erase(address, pass, id);
      }
    }

    const now = Date.now();
    const latest = this.#keeper.load(now);
    const visit = seated(isRefusal(latest) ? latest : visitOf(latest, secret, now));
    if (isRefusal(visit)) return visit;
    if (!setting) return noticesOf(visit.sheet, visit.seat, canEmail(this.#env));
    const change = begin(visit.sheet, visit.now);
    if (email) useEmail(at(change.sheet.seats, visit.seat).contact, email, id, now);
    const refusal = applySetting(change, visit.seat, setting);
    if (refusal) return refusal;
    const sheet = change.events.length
      ? this.#keeper.commit(change)
      : this.#keeper.note(change, [visit.seat]);
    return noticesOf(sheet, visit.seat, canEmail(this.#env));
  }

  /** Turns mail off for the seats whose pass has been voided. */
  stopMail(pass: string): void {
    const now = Date.now();
    const sheet = this.#keeper.load(now);
    if (isRefusal(sheet)) return;
    const change = begin(sheet, now);
    const seats = [...sheet.seats.keys()].filter(
      (seat) => at(sheet.seats, seat).contact.email?.pass === pass,
    );
    for (const seat of seats) markUnsubscribed(at(change.sheet.seats, seat).contact);
    this.#keeper.note(change, seats);
  }

  /** The inbox has the last word, and doesn't remember every game that it could tell. */
  async #checkConsent(sheet: Sheet, seat: number): Promise<void> {
    const { address, pass } = at(sheet.seats, seat).contact.email ?? {};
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
    const email: Email = { ...newChannel(origin), address, pass: null };
    if (pass && (await mailbox.enrol(address, pass, gameId))) return { ...email, pass };
    const cap = await mailbox.reserveConfirmation();
    return cap ? slowDown(cap.failure, cap.retryAfter ?? DAY) : email;
  }

  /** Answers with the pass that lets this browser skip the confirmation next time. */
  async confirm(token: string): Promise<{ address: string; pass: string } | Refusal> {
    const find = (): { sheet: Sheet; seat: number; address: string } | null => {
      const now = Date.now();
      const sheet = this.#keeper.load(now);
      if (isRefusal(sheet)) return null;
      for (const [seat, { contact }] of sheet.seats.entries()) {
        const { email } = contact;
        const kept = contact.tokens.find((one) => now < one.ends && sameSecret(token, one.token));
        if (email && kept?.addressDigest === digestOf(email.address))
          return { sheet, seat, address: email.address };
      }
      return null;
    };
    const asked = find();
    if (!asked) return NO_SUCH_TOKEN;
    const pass = await mailboxOf(this.#env, asked.address).confirm(asked.address, asked.sheet.id);
    const found = find();
    if (!found) return NO_SUCH_TOKEN;
    const change = begin(found.sheet, Date.now());
    Object.assign(at(change.sheet.seats, found.seat).contact.email ?? {}, { pass, failure: null });
    this.#keeper.note(change, [found.seat]);
    return { address: found.address, pass };
  }

  /** Puts a rematch on its players' lists of games. */
  async enrol({ id, seats }: Sheet): Promise<void> {
    const emails = seats.flatMap(({ contact }) => contact.email ?? []);
    await Promise.allSettled(
      emails.map(({ address, pass }) =>
        mailboxOf(this.#env, address).enrol(address, `${pass}`, id),
      ),
    );
  }

  /** The links of the seats that have confirmed this address, while the game goes on. */
  linksFor(address: string): ListedGame[] {
    const sheet = this.#keeper.load(Date.now());
    if (isRefusal(sheet) || statusOf(sheet) === "over") return [];
    return sheet.seats.flatMap(({ contact: { email }, secret }, seat) =>
      email?.pass && email.address === address
        ? { label: listedName(sheet, seat), link: linkTo(email.origin, { id: sheet.id, secret }) }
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
