import * as v from "valibot";
import { Nothing } from "../../../shared/api/requests.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { waitingOn } from "../../../shared/games/contract.ts";
import type { Language } from "../../../shared/text/languages.ts";
import { say } from "../../../shared/text/message.ts";
import { issue } from "../../../shared/text/schema.ts";
import { changeLimit } from "../../table/limits.ts";
import { type Change, finaleEndsAt, isEndless, waitsOf } from "../../table/record.ts";
import { seatAndName } from "../../table/seats.ts";
import type { Asker, Channel, Setting } from "../channel.ts";
import { ShortText } from "../fields.ts";
import { enqueue, failureOf, nextAfter, TEST, usualDelay } from "../queue.ts";
import { contactOf, type Destination, type FullRecord, newDestination } from "../state.ts";
import { sendPost, serviceOf } from "./chat-services.ts";
import { isForTheGroup, type Post, postOf } from "./post.ts";

type Webhook = Destination & {
  url: string;
  setUpBy: string | null;
  language: Language;
  /** The last event that has been dealt with. */
  postedTo: number;
  /** Who the game was last waiting on. */
  awaited: Seat[];
  /** The service has said that this address is gone for good. */
  stopped: boolean;
};

const POST_EVENTS = 60;
const LONGEST_DELAY = 10 * SECOND;

const NewWebhook = v.strictObject({
  url: v.pipe(
    ShortText,
    v.trim(),
    v.check((url) => !!serviceOf(url), issue(say("fields.webhook"))),
  ),
});

function webhookOf(record: FullRecord): Webhook | undefined {
  return contactOf(record, null).destinations.webhook as Webhook | undefined;
}

const turnOn: Setting<v.InferOutput<typeof NewWebhook>> = {
  schema: NewWebhook,
  apply({ record, seat, secret, origin, language, events, now }, { url }) {
    const limit = changeLimit(record, seat);
    if (limit) return limit;
    const occupant = at(record.seats, seat);
    occupant.changes++;
    const progress = { postedTo: record.logLength, awaited: [], stopped: false };
    const details = { url, setUpBy: secret, language: language ?? occupant.language };
    const to: Webhook = { ...newDestination(origin), ...details, ...progress };
    contactOf(record, null).destinations.webhook = to;
    events.push({ type: "webhookOn", ...seatAndName(record, seat) });
    enqueue(to, TEST, now);
  },
};

function disconnect({ record, seat, events }: Asker & Change): undefined {
  if (webhookOf(record)) events.push({ type: "webhookOff", ...seatAndName(record, seat) });
  delete contactOf(record, null).destinations.webhook;
}

/** The group hears of news, and of anyone who is newly needed. */
function plan(to: Webhook, { record, events, now }: Change<FullRecord>): void {
  const awaited = waitingOn(waitsOf(record));
  const isNew = !isEndless(record) && awaited.some((seat) => !to.awaited.includes(seat));
  to.awaited = awaited;
  // A service that has asked us to wait is not hurried by more news.
  if (to.stopped || to.pending?.tries) return;
  const soon = now + Math.min(LONGEST_DELAY, usualDelay(record, now));
  if (isNew || events.some((event) => isForTheGroup(record, event)))
    enqueue(to, "news", Math.max(soon, finaleEndsAt(record)));
}

export const webhook: Channel<Webhook, Post> = {
  name: "webhook",
  turnOn,
  turnOff: { schema: Nothing, apply: disconnect },
  erase: {
    apply: (asker) =>
      webhookOf(asker.record)?.setUpBy === asker.secret ? disconnect(asker) : undefined,
  },
  prefer: {
    apply({ record, secret }, { language }) {
      const to = webhookOf(record);
      if (language && to?.setUpBy === secret) to.language = language;
    },
  },
  show: (to) => ({ webhook: to ? { service: serviceOf(to.url), failure: failureOf(to) } : null }),
  inRematch(to, { seats }) {
    const setUpBy = seats.find(({ secret }) => secret === to.setUpBy)?.nextSecret ?? null;
    return { ...to, setUpBy, postedTo: 0, awaited: [] };
  },
  isOn: ({ stopped }) => !stopped,
  group: { setUpBy: (to) => to.setUpBy, plan },
  placeOf: ({ url }) => url,

  compose({ record, to, log }) {
    // After a long failure the chat gets the latest news, not the whole backlog.
    const from = Math.max(to.postedTo, record.logLength - POST_EVENTS);
    return postOf(record, to, to.language, log.eventsAfter(from, POST_EVENTS));
  },

  send: sendPost,

  noteResult(to, result, { upTo }, { logLength }) {
    if (nextAfter(result) === "retry") return;
    to.stopped = nextAfter(result) === "stop";
    if (to.stopped) to.pending = null;
    // A message that was refused is passed over, or it would be in every later one.
    else to.postedTo = upTo;
    // Both services allow about one message a second.
    if (!to.stopped && upTo < logLength) enqueue(to, "news", Date.now() + SECOND);
  },
};
