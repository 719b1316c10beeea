import { DurableObject } from "cloudflare:workers";
import type { InboxBackups } from "../backup/inbox-copy.ts";
import { IndexEntry, RENEW_AFTER } from "../backup/index-entry.ts";
import type { Entries } from "../backup/site-index.ts";
import type { InboxRecord } from "../notices/email/consents.ts";
import { Inbox } from "../notices/email/inbox.ts";
import type { Env } from "../platform/env.ts";
import { callPart, type PartCall } from "../platform/stubs.ts";
import { upgraded } from "../storage/migrations.ts";
import { storedValue } from "../storage/stored-value.ts";
import { Alarm } from "./alarm.ts";

/** Carries one email inbox. */
export class Mailbox extends DurableObject<Env> {
  #id = this.ctx.id.toString();
  #stored = storedValue<InboxRecord>(this.ctx.storage, "inbox", "inbox");
  #alarm = new Alarm(this.ctx.storage, () => this.#inbox.dueAt());
  #indexEntry = new IndexEntry(this.ctx, this.env, () => this.#entries());

  #inbox: Inbox = new Inbox(
    {
      id: this.#id,
      get: this.#stored.get,
      put: (inbox) => {
        this.#stored.put(inbox);
        void this.#alarm.check();
      },
      joinIndex: () => this.#indexEntry.listSoon(),
      erase: async () => {
        await this.ctx.storage.deleteAll();
        this.#indexEntry.unlist("mailboxes", this.#id);
      },
    },
    this.env,
  );

  #backups: InboxBackups = {
    copy: () => this.#entries() && (this.#stored.get() ?? null),
    restore: async (copy) => {
      await this.#inbox.merge(upgraded("inbox", copy, this.ctx.storage));
      await this.#indexEntry.listNow();
    },
  };

  callPart(call: PartCall): unknown {
    void this.#alarm.check();
    this.#indexEntry.renew(RENEW_AFTER.mailbox);
    return callPart({ inbox: this.#inbox, backups: this.#backups }, call);
  }

  /** Sets a lost alarm again, and tells when the inbox next has something to do. */
  async wake(): Promise<number | null> {
    await this.#alarm.check();
    this.#indexEntry.renew(RENEW_AFTER.mailbox);
    return this.#inbox.dueAt();
  }

  override alarm(): Promise<void> {
    return this.#alarm.ring(() => this.#inbox.doWhatIsDue());
  }

  #entries(): Entries | null {
    const digests = Object.keys(this.#stored.get()?.stopTokens ?? {});
    const addresses = digests.map((digest) => ({ mailbox: this.#id, digest }));
    return addresses.length > 0 ? { addresses } : null;
  }
}
