import { DurableObject } from "cloudflare:workers";
import { SECRET_LENGTH } from "../../shared/link.ts";
import { DAY } from "../../shared/pace.ts";
import { type Env, siteOf, tableOf } from "../env.ts";
import { randomText, sameSecret } from "../secrets.ts";
import { unsubscribeLink } from "./email.ts";
import { sendMail } from "./smtp.ts";

const DAILY_CAPS = { confirmations: 3, lists: 3, notices: 60 };
const GAMES_LISTED = 30;
// Longer than a game is kept, so that its expiry warning can still go.
const KEPT_FOR = 200 * DAY;

type Consent = {
  address: string;
  /** Held by the games and browsers that may use this consent. */
  pass: string;
  /** Good for unsubscribing, and for nothing else. */
  stopToken: string;
  games: string[];
};

type Inbox = { day: number; sent: typeof DAILY_CAPS; consents: Consent[] };

/** One inbox: which of its addresses have agreed to mail, and how much it has had today. */
export class Mailbox extends DurableObject<Env> {
  /** Counts one confirmation mail, or says whose cap is in the way. */
  async allowConfirmation(): Promise<"yes" | "inbox" | "site"> {
    if (!this.#count(this.#read(), "confirmations")) return "inbox";
    return (await siteOf(this.env).allowMail("unconfirmed")) ? "yes" : "site";
  }

  /** Records that the address's owner has clicked, and returns their pass. */
  confirm(address: string, gameId: string): string {
    const inbox = this.#read();
    const consent = inbox.consents.find((one) => one.address === address) ?? {
      address,
      pass: randomText(SECRET_LENGTH),
      stopToken: this.ctx.id.toString() + randomText(SECRET_LENGTH),
      games: [],
    };
    inbox.consents = [...new Set([...inbox.consents, consent])];
    this.#list(consent, gameId);
    this.#write(inbox);
    return consent.pass;
  }

  /** Adds a game on the strength of a pass, and tells whether the pass is good. */
  enrol(address: string, pass: string, gameId: string): boolean {
    const inbox = this.#read();
    const consent = this.#consent(inbox, address, pass);
    if (!consent) return false;
    this.#list(consent, gameId);
    this.#write(inbox);
    return true;
  }

  /** Asked before each notice. */
  permit(
    address: string,
    pass: string,
    gameId: string,
    counts: boolean,
  ): { stopToken: string } | { failure: string } {
    const inbox = this.#read();
    const consent = this.#consent(inbox, address, pass);
    if (!consent) return { failure: "This address has unsubscribed. Enter it again to restart." };
    this.#list(consent, gameId);
    if (counts && !this.#count(inbox, "notices")) {
      return { failure: `This address has had its ${DAILY_CAPS.notices} mails for today.` };
    }
    return { stopToken: consent.stopToken };
  }

  /** Takes a game off an address's record. An address with no game left is forgotten. */
  erase(address: string, pass: string, gameId: string): void {
    const inbox = this.#read();
    const consent = this.#consent(inbox, address, pass);
    if (!consent) return;
    consent.games = consent.games.filter((id) => id !== gameId);
    this.#write({ ...inbox, consents: inbox.consents.filter(({ games }) => games.length > 0) });
  }

  /** Dropping the consent voids every pass, so no game can mail the address until it clicks again. */
  unsubscribe(token: string): void {
    const inbox = this.#read();
    const consents = inbox.consents.filter(({ stopToken }) => !sameSecret(token, stopToken));
    if (consents.length < inbox.consents.length) this.#write({ ...inbox, consents });
  }

  async sendLinks(address: string, origin: string): Promise<void> {
    const inbox = this.#read();
    const consent = inbox.consents.find((one) => one.address === address);
    if (!consent || !this.#count(inbox, "lists")) return;
    const found = await Promise.all(
      consent.games.map((id) => tableOf(this.env, id).linksFor(address)),
    );
    const buttons = found.flat().reverse();
    if (!(await siteOf(this.env).allowMail("confirmed"))) return;
    // Not the asker's origin while there is a better one: anyone may ask, with any Host header.
    const home = buttons[0] ? new URL(buttons[0].link).origin : this.env.PUBLIC_URL && origin;
    await sendMail(this.env, {
      to: address,
      subject: "Your Pickle Post games",
      letter: {
        heading: "Your games",
        paragraphs: [
          buttons.length
            ? "Here are the links that you asked for."
            : "No game is sending mail to this address.",
        ],
        buttons,
        footnote: "These links play your hands, so don’t forward this mail.",
        unsubscribe: home && unsubscribeLink(home, consent.stopToken),
      },
    });
  }

  /** Tells when the inbox next has something to do. */
  wake(): Promise<number | null> {
    return this.ctx.storage.getAlarm();
  }

  override async alarm(): Promise<void> {
    await this.ctx.storage.deleteAll();
  }

  #consent({ consents }: Inbox, address: string, pass: string): Consent | undefined {
    return consents.find((one) => one.address === address && sameSecret(pass, one.pass));
  }

  #list(consent: Consent, gameId: string): void {
    consent.games = [...consent.games.filter((id) => id !== gameId), gameId].slice(-GAMES_LISTED);
  }

  #count(inbox: Inbox, kind: keyof typeof DAILY_CAPS): boolean {
    if (inbox.sent[kind] >= DAILY_CAPS[kind]) return false;
    inbox.sent[kind]++;
    this.#write(inbox);
    return true;
  }

  #read(): Inbox {
    const kept = this.ctx.storage.kv.get<Inbox>("inbox");
    const day = Math.floor(Date.now() / DAY);
    if (kept?.day === day) return kept;
    return {
      day,
      sent: { confirmations: 0, lists: 0, notices: 0 },
      consents: kept?.consents ?? [],
    };
  }

  #write(inbox: Inbox): void {
    const { storage } = this.ctx;
    // Once a day is often enough to push the record's deletion back.
    if (storage.kv.get<Inbox>("inbox")?.day !== inbox.day)
      void storage.setAlarm(Date.now() + KEPT_FOR);
    storage.kv.put("inbox", inbox);
  }
}
