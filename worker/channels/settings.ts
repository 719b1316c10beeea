import * as v from "valibot";
import type { Notices, Yours } from "../../shared/api/answers.ts";
import { Nothing } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { SECOND } from "../../shared/base/time.ts";
import { type Refusal, refuse, slowDown } from "../../shared/text/refusal.ts";
import { CONFIRM, TEST } from "../notices/plan.ts";
import { destinationsOf, enqueue, newDestination, noContact } from "../table/contact.ts";
import { changeLimit } from "../table/limits.ts";
import type { Change, GameRecord } from "../table/record.ts";
import { seatAndName } from "../table/seats.ts";
import { Address } from "./email/address.ts";
import { PUSH_HOSTS } from "./push.ts";
import { serviceUrl } from "./web-service.ts";
import { serviceOf } from "./webhook.ts";

const MOST_DEVICES = 4;
const TEST_EVERY = 5 * SECOND;

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

const Short = v.pipe(v.string(), v.maxLength(2000, "must be at most 2000 characters"));
const TimeZone = v.optional(
  v.pipe(Short, v.check(isTimeZone, "must be a time zone, such as Europe/Paris")),
);
const Time = v.pipe(
  v.string(),
  v.regex(/^([01]\d|2[0-3]):[0-5]\d$/, "must be a time, such as 22:30"),
);
const Key = (length: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.regex(new RegExp(`^[\\w-]{${length}}={0,2}$`), "must be the key that the browser gave"),
  );

/** The body of each request that changes how a seat is told. */
export const SETTINGS = {
  email: v.strictObject({ address: Address, pass: v.optional(Short), timeZone: TimeZone }),
  push: v.strictObject({
    subscription: v.object({
      endpoint: v.pipe(
        Short,
        v.check((url) => !!serviceUrl(url, PUSH_HOSTS), "must be at a browser's own push service"),
      ),
      keys: v.object({ p256dh: Key(87), auth: Key(22) }),
    }),
    timeZone: TimeZone,
  }),
  webhook: v.strictObject({
    url: v.pipe(
      Short,
      v.trim(),
      v.check((url) => !!serviceOf(url), "must be a Discord or Slack webhook address"),
    ),
  }),
  wishes: v.strictObject({
    timeZone: TimeZone,
    quietHours: v.optional(v.nullable(v.strictObject({ from: Time, to: Time }))),
    everyCard: v.optional(v.boolean()),
  }),
  noEmail: Nothing,
  noPush: v.strictObject({ endpoint: v.optional(Short) }),
  noWebhook: Nothing,
  erase: v.strictObject({ address: v.optional(Address), pass: v.optional(Short) }),
  test: Nothing,
};

export type SettingName = keyof typeof SETTINGS;

export type Setting = {
  [Name in SettingName]: {
    name: Name;
    body: v.InferOutput<(typeof SETTINGS)[Name]>;
    origin: string;
  };
}[SettingName];

/** Applies every setting but a new email address, which needs its inbox's say. */
export function applySetting(change: Change, seat: Seat, setting: Setting): Refusal | null {
  const { record, now } = change;
  const occupant = at(record.seats, seat);
  const { contact } = occupant;
  const channel = newDestination(setting.origin);
  if ("timeZone" in setting.body) contact.timeZone = setting.body.timeZone ?? contact.timeZone;
  const devicesBut = (endpoint: string) =>
    contact.push?.devices.filter((one) => one.endpoint !== endpoint) ?? [];
  switch (setting.name) {
    case "push": {
      const device = { ...setting.body.subscription, expirationTime: null };
      const devices = [...devicesBut(device.endpoint), device].slice(-MOST_DEVICES);
      contact.push = { ...channel, pending: contact.push?.pending ?? null, devices };
      break;
    }
    case "noPush": {
      const devices = setting.body.endpoint ? devicesBut(setting.body.endpoint) : [];
      contact.push = contact.push && devices.length > 0 ? { ...contact.push, devices } : null;
      break;
    }
    case "webhook": {
      const limit = changeLimit(record, seat);
      if (limit) return limit;
      occupant.changes++;
      record.webhook = {
        ...channel,
        url: setting.body.url,
        seat,
        postedTo: record.logLength,
        awaited: [],
        stopped: false,
      };
      change.events.push({ type: "webhookOn", ...seatAndName(record, seat) });
      enqueue(record.webhook, TEST, now);
      break;
    }
    case "noWebhook":
      if (record.webhook) change.events.push({ type: "webhookOff", ...seatAndName(record, seat) });
      record.webhook = null;
      break;
    case "wishes":
      Object.assign(contact, setting.body);
      break;
    case "noEmail":
      Object.assign(contact, { email: null, unsubscribed: null });
      break;
    case "erase":
      occupant.contact = noContact();
      if (record.webhook?.seat === seat)
        return applySetting(change, seat, { ...setting, name: "noWebhook" });
      break;
    case "test":
      return sendTest(change, seat);
  }
  return null;
}

function sendTest({ record, now }: Change, seat: Seat): Refusal | null {
  const { contact } = at(record.seats, seat);
  const { webhook } = record;
  // A working group chat is spared everyone's tests.
  const channels = [...destinationsOf(contact), ...(webhook?.failure ? [webhook] : [])];
  if (channels.length === 0) return refuse("not_now", "Turn on a way to be told first.");
  const wait = contact.testedAt + TEST_EVERY - now;
  if (wait > 0) return slowDown("A test has just been sent.", wait);
  contact.testedAt = now;
  for (const channel of channels) {
    enqueue(channel, TEST, now);
    if (channel.pending) channel.pending.tries = 0;
  }
  return null;
}

export function noticesOf(record: GameRecord, seat: Seat, canEmail: boolean): Notices {
  const { email, unsubscribed, push, timeZone, quietHours, everyCard } = at(
    record.seats,
    seat,
  ).contact;
  const { webhook } = record;
  const channels = { email, push, webhook };
  const sending = (["email", "push", "webhook"] as const).filter((name) => {
    const pending = channels[name]?.pending;
    return pending?.tries === 0 && pending.keys.some((key) => key === TEST || key === CONFIRM);
  });
  return {
    canEmail,
    email: email && { address: email.address, confirmed: !!email.pass, failure: email.failure },
    unsubscribed,
    push: {
      endpoints: push?.devices.map(({ endpoint }) => endpoint) ?? [],
      failure: push?.failure ?? null,
    },
    webhook: webhook && { service: serviceOf(webhook.url) ?? "Slack", failure: webhook.failure },
    sending,
    timeZone,
    quietHours,
    everyCard,
  };
}

export function noticeState({ seats, webhook }: GameRecord, seat: Seat): Yours["notices"] {
  const { contact } = at(seats, seat);
  const own = [contact.email, contact.push, webhook?.seat === seat ? webhook : null];
  if (own.some((channel) => channel?.failure)) return "failing";
  return destinationsOf(contact).length > 0 ? "on" : "off";
}
