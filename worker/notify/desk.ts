import { linkTo, SECRET_LENGTH } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import { DAY } from "../../shared/pace.ts";
import type { Notices } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../shared/refusal.ts";
import { type Env, mailboxOf } from "../env.ts";
import { randomText, sameSecret } from "../secrets.ts";
import type { Keeper } from "../table/keeper.ts";
import { seated } from "../table/links.ts";
import { begin, type Sheet, statusOf } from "../table/sheet.ts";
import { type Email, enqueue } from "./contact.ts";
import { gameName } from "./notice.ts";
import { CONFIRM } from "./plan.ts";
import { applySetting, noticesOf, type Setting } from "./settings.ts";
import { canEmail, NO_EMAIL } from "./smtp.ts";

const TOKEN_LASTS = 7 * DAY;

export const NO_SUCH_TOKEN = refuse(
  "no_such_token",
  "This link has lapsed or is damaged. Enter your address in the game again for a new one.",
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
    if (!setting) return noticesOf(first.sheet, first.seat, canEmail(this.#env));
    const { id } = first.sheet;
    const email = setting.name === "email" ? await this.#newEmail(id, setting) : null;
    if (isRefusal(email)) return email;
    if (setting.name === "erase") {
      // The browser may know an address that this seat has since turned off.
      for (const { address, pass } of [
        { ...at(first.sheet.seats, first.seat).contact.email },
        setting.body,
      ]) {
        if (address && pass) await mailboxOf(this.#env, address).erase(address, pass, id);
      }
    }

    const visit = seated(this.#keeper.admit(secret));
    if (isRefusal(visit)) return visit;
    const change = begin(visit.sheet, visit.now);
    if (email) at(change.sheet.seats, visit.seat).contact.email = email;
    const refusal = applySetting(change, visit.seat, setting);
    if (refusal) return refusal;
    const sheet = change.events.length
      ? this.#keeper.commit(change)
      : this.#keeper.note(change, [visit.seat]);
    return noticesOf(sheet, visit.seat, canEmail(this.#env));
  }

  async #newEmail(
    gameId: string,
    { body, origin }: Setting & { name: "email" },
  ): Promise<Email | Refusal> {
    if (!canEmail(this.#env)) return NO_EMAIL;
    const { address, pass } = body;
    const now = Date.now();
    const mailbox = mailboxOf(this.#env, address);
    const token = gameId + randomText(SECRET_LENGTH);
    const email: Email = {
      address,
      origin,
      token,
      tokenEnds: 0,
      pass: null,
      pending: null,
      failure: null,
    };
    if (pass && (await mailbox.enrol(address, pass, gameId))) return { ...email, pass };

    const cap = await mailbox.allowConfirmation();
    if (cap !== "yes") {
      const whose = cap === "inbox" ? "That address has had" : "This site has sent";
      return slowDown(`${whose} all the confirmation mails that it may today.`, DAY - (now % DAY));
    }
    enqueue(email, CONFIRM, now);
    return { ...email, tokenEnds: now + TOKEN_LASTS };
  }

  /** Answers with the pass that lets this browser skip the confirmation next time. */
  async confirm(token: string): Promise<{ address: string; pass: string } | Refusal> {
    const find = (): { sheet: Sheet; seat: number; address: string } | null => {
      const now = Date.now();
      const sheet = this.#keeper.load(now);
      if (isRefusal(sheet)) return null;
      for (const [seat, { contact }] of sheet.seats.entries()) {
        const { email } = contact;
        if (email && now < email.tokenEnds && sameSecret(token, email.token))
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
  linksFor(address: string): { label: string; link: string }[] {
    const sheet = this.#keeper.load(Date.now());
    if (isRefusal(sheet) || statusOf(sheet) === "over") return [];
    return sheet.seats.flatMap(({ contact: { email }, secret }, seat) =>
      email?.pass && email.address === address
        ? { label: gameName(sheet, seat), link: linkTo(email.origin, { id: sheet.id, secret }) }
        : [],
    );
  }
}
