// What is asked of a game from outside any seat: by a link in a mail, an inbox, or the group link.

import { linkTo } from "../../../shared/api/link.ts";
import { readerOf } from "../../../shared/api/reader.ts";
import type { WantedSeat } from "../../../shared/api/requests.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { DAY, HOUR } from "../../../shared/base/time.ts";
import { waitingOn } from "../../../shared/games/contract.ts";
import type { Language } from "../../../shared/text/languages.ts";
import { say } from "../../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../../shared/text/refusal.ts";
import { type Env, publicUrlOf } from "../../platform/env.ts";
import { digestOf, sameSecret } from "../../platform/secrets.ts";
import { type Remote, remotePart } from "../../platform/stubs.ts";
import { asArrival, type Caller } from "../../table/access.ts";
import { beginChange, statusOf, waitsOf } from "../../table/record.ts";
import { seatAndName } from "../../table/seats.ts";
import { ownerOf } from "../../table/way-back/wanted-seat.ts";
import { gameName, localTime } from "../compose.ts";
import { enqueue, LINK, LINK_AGAIN } from "../queue.ts";
import { contactOf, type FullRecord, type GameStore, secretOf } from "../state.ts";
import { inboxFor, type ListedBy } from "./inbox.ts";
import type { ListedGame } from "./mails.ts";
import { canEmail } from "./send.ts";
import { confirmedEmails, emailOf, markUnsubscribed, payerOf } from "./settings.ts";

export const NO_SUCH_TOKEN = refuse("no_such_token", say("refusals.badConfirmation"));

const LINK_EVERY = HOUR;

export class GameMail implements ListedBy {
  #store: GameStore;
  #env: Env;

  constructor(store: GameStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  /** Answers with the pass that lets this browser skip the confirmation next time. */
  async confirm(token: string): Promise<{ address: string; pass: string } | Refusal> {
    const asked = this.#find(token);
    if (!asked) return NO_SUCH_TOKEN;
    const { record, seat, address } = asked;
    const waiting = emailOf(record, seat)?.pass ? undefined : payerOf(record, seat, null);
    const pass = await inboxFor(this.#env, address).confirm(address, record.id, waiting);
    // The seat may have moved on to another address meanwhile.
    const found = this.#find(token);
    if (!found) return NO_SUCH_TOKEN;
    const change = beginChange(found.record, Date.now());
    Object.assign(emailOf(change.record, found.seat) ?? {}, { pass, failure: null });
    this.#store.commitQuietly(change, [found.seat]);
    return { address, pass };
  }

  /** The seat whose present address a confirmation mail's token is for. */
  #find(token: string): { record: FullRecord; seat: Seat; address: string } | null {
    const now = Date.now();
    const record = this.#store.load(now);
    if (isRefusal(record)) return null;
    for (const seat of record.seats.keys()) {
      const { address, tokens = [] } = emailOf(record, seat) ?? {};
      const kept = tokens.find((one) => now < one.ends && sameSecret(token, one.token));
      if (address && kept?.addressDigest === digestOf(address)) return { record, seat, address };
    }
    return null;
  }

  /** Sends a seat's link to its own confirmed address. The asker learns nothing of that address. */
  mailLink(caller: Caller, wanted: WantedSeat): object | Refusal {
    const access = this.#store.admit(asArrival(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    const { record, now } = change;
    const owner = ownerOf(record, wanted);
    if (isRefusal(owner)) return owner;
    const email = emailOf(record, wanted.seat);
    if (!email?.pass || !canEmail(this.#env))
      return refuse("no_email", say("wayBack.noAddress", { name: owner.name }));
    // One from the future was asked for before the clock was put back.
    const since = email.linkAskedAt > now ? Infinity : now - email.linkAskedAt;
    if (since < LINK_EVERY) return slowDown(say("wayBack.mailedLately"), LINK_EVERY - since);
    email.linkAskedAt = now;
    enqueue(email, since < DAY ? LINK_AGAIN : LINK, now);
    if (email.pending) email.pending.tries = 0;
    change.events.push({ type: "linkMailed", ...seatAndName(record, wanted.seat) });
    this.#store.commit(change);
    return {};
  }

  stopMail(pass: string): void {
    const record = this.#store.load(Date.now());
    if (isRefusal(record)) return;
    const change = beginChange(record, Date.now());
    this.#store.commitQuietly(change, markUnsubscribed(change.record, pass));
  }

  linksFor(address: string, language: Language): ListedGame[] {
    const record = this.#store.load(Date.now());
    if (isRefusal(record) || statusOf(record) === "over") return [];
    const reader = readerOf(language);
    const emails = confirmedEmails(record).filter((email) => email.address === address);
    return emails.map(({ seat, origin }) => {
      // The start tells a game from another with the same friends.
      const begun = localTime(record.createdAt, contactOf(record, seat).timeZone, reader);
      const isNeeded = waitingOn(waitsOf(record)).includes(seat);
      return {
        label: reader.inWords(
          say("notices.listedGame", { game: gameName(record, seat), begun, isNeeded }),
        ),
        link: linkTo(publicUrlOf(this.#env) ?? origin, {
          id: record.id,
          secret: secretOf(record, seat),
        }),
      };
    });
  }
}

export function gameMailOf(env: Env, id: string): Remote<GameMail> {
  return remotePart(env.TABLES.getByName(id), "mail");
}
