// How a seat wants to be told, across all channels.

import * as v from "valibot";
import type { ChannelName, Notices, Yours } from "../../shared/api/answers.ts";
import { readerOf } from "../../shared/api/reader.ts";
import { Nothing } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { SECOND } from "../../shared/base/time.ts";
import type { Language } from "../../shared/text/languages.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import { issue } from "../../shared/text/schema.ts";
import type { Env } from "../platform/env.ts";
import { type Caller, seated } from "../table/access.ts";
import { beginChange } from "../table/record.ts";
import type { Setting } from "./channel.ts";
import { CHANNELS, isOn, recipientsFor } from "./channels.ts";
import { Address } from "./email/address.ts";
import { LOCALE, noteLocale, ShortText } from "./fields.ts";
import { CONFIRM, enqueue, TEST } from "./queue.ts";
import { contactOf, type FullRecord, type GameStore, noContact, secretOf } from "./state.ts";

const TEST_EVERY = 5 * SECOND;

const Time = v.pipe(v.string(), v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, issue(say("fields.time"))));

const Preferences = v.strictObject({
  ...LOCALE,
  isLanguageChosen: v.optional(v.boolean()),
  quietHours: v.optional(v.nullable(v.strictObject({ from: Time, to: Time }))),
  everyCard: v.optional(v.boolean()),
});

const prefer: Setting<v.InferOutput<typeof Preferences>> = {
  schema: Preferences,
  apply(asker, { timeZone, language, isLanguageChosen, ...others }) {
    const occupant = at(asker.record.seats, asker.seat);
    noteLocale(asker, { timeZone, language });
    occupant.isLanguageChosen = isLanguageChosen ?? occupant.isLanguageChosen;
    Object.assign(contactOf(asker.record, asker.seat), others);
  },
};

const erase: Setting = {
  schema: v.strictObject({ address: v.optional(Address), pass: v.optional(ShortText) }),
  apply({ record, secret }) {
    record.notices[secret] = noContact();
  },
};

const test: Setting = {
  schema: Nothing,
  apply({ record, seat, now }) {
    const contact = contactOf(record, seat);
    // A working group chat is spared everyone's tests.
    const failing = recipientsFor(record, null).filter(({ to }) => to.failure);
    const recipients = [...recipientsFor(record, seat).filter(isOn), ...failing];
    if (recipients.length === 0) return refuse("not_now", say("refusals.nothingToTest"));
    const wait = contact.testedAt + TEST_EVERY - now;
    if (wait > 0) return slowDown(say("refusals.justTested"), wait);
    contact.testedAt = now;
    for (const { to } of recipients) {
      enqueue(to, TEST, now);
      if (to.pending) to.pending.tries = 0;
    }
  },
};

const look: Setting = { schema: Nothing };

/** Those that all channels have: to see them, set preferences, erase addresses and send a test. */
export const SETTINGS = { look, prefer, erase, test };

export type SettingName =
  { action: keyof typeof SETTINGS } | { action: "turnOn" | "turnOff"; channel: ChannelName };

/** A setting, and each channel's share in it. */
function partsOf(name: SettingName): Omit<Setting, "schema">[] {
  const { action } = name;
  if (action === "turnOn" || action === "turnOff")
    return CHANNELS.flatMap((channel) => (channel.name === name.channel ? channel[action] : []));
  const shares = action === "test" ? [] : CHANNELS.flatMap((channel) => channel[action] ?? []);
  return [SETTINGS[action], ...shares];
}

export function settingsOf(record: FullRecord, seat: Seat, env: Env, readIn?: Language): Notices {
  const { timeZone, quietHours, everyCard } = contactOf(record, seat);
  const { language } = at(record.seats, seat);
  const parts = CHANNELS.map((channel) => {
    const to = contactOf(record, channel.group ? null : seat).destinations[channel.name];
    return readerOf(readIn).withText(channel.show(to, record, env));
  });
  const sending = [...recipientsFor(record, seat), ...recipientsFor(record, null)]
    .filter(
      ({ to: { pending } }) =>
        pending?.tries === 0 && pending.keys.some((key) => key === TEST || key === CONFIRM),
    )
    .map(({ channel }) => channel.name);
  return Object.assign({}, ...parts, { sending, timeZone, language, quietHours, everyCard });
}

/** For the seat's view. */
export function noticeStatusOf(record: FullRecord, seat: Seat): Yours["notices"] {
  const own = recipientsFor(record, seat);
  const forGroup = recipientsFor(record, null).filter(
    ({ channel, to }) => channel.group?.setUpBy(to) === secretOf(record, seat),
  );
  if ([...own, ...forGroup].some(({ to }) => to.failure)) return "failing";
  return own.some(isOn) ? "on" : "off";
}

/** What the whole table may know of how a seat is reached. */
export function reachOf(record: FullRecord, seat: Seat): { hasAlerts: boolean; hasMail: boolean } {
  const channels = recipientsFor(record, seat).filter(isOn);
  return {
    hasAlerts: channels.length > 0,
    hasMail: channels.some(({ channel }) => channel.name === "email"),
  };
}

/** One game's side of the requests about notices. */
export class NoticeSettings {
  #store: GameStore;
  #env: Env;

  constructor(store: GameStore, env: Env) {
    this.#store = store;
    this.#env = env;
  }

  /** `body` has been checked against the setting's schema. */
  async change(
    caller: Caller,
    name: SettingName,
    body: unknown,
    origin: string,
  ): Promise<Notices | Refusal> {
    const store = this.#store;
    const parts = partsOf(name);
    const before = seated(store.admit(caller));
    if (isRefusal(before)) return before;
    const found = await Promise.all(
      parts.map(({ ask }) => ask?.({ ...before, origin }, body, this.#env)),
    );
    const access = found.find(isRefusal) ?? seated(store.open(caller));
    if (isRefusal(access)) return access;

    const change = beginChange(access.record, access.now);
    for (const [index, { apply }] of parts.entries()) {
      const refusal = apply?.({ ...access, ...change, origin }, body, found[index]);
      if (refusal) return refusal;
    }
    const record = store.save(change, [access.seat]);
    return settingsOf(record, access.seat, this.#env, caller.language);
  }
}
