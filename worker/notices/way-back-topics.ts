import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { DAY } from "../../shared/base/time.ts";
import { say } from "../../shared/text/message.ts";
import { isForAFew } from "../table/ballots.ts";
import type { GameRecord } from "../table/record.ts";
import { pinStateOf } from "../table/way-back/pin.ts";
import { seatRequestsFor } from "../table/way-back/vouching.ts";
import type { Topic } from "./topic.ts";

/** Only for a day, so that alerts which are turned on later don't bring old news. */
export function pinTopics(record: GameRecord, seat: Seat, now: number): Topic[] {
  const owner = at(record.seats, seat);
  const tellAt = owner.pin?.triedAt;
  if (!tellAt || now >= tellAt + DAY) return [];
  const isLocked = pinStateOf(owner) === "locked";
  const why = say("wayBack.pinTried", { isLocked });
  const ask = say("wayBack.pinAdvice", { isLocked });
  return [
    {
      key: `pin:${tellAt}:${isLocked}`,
      why,
      ask,
      blocks: false,
      urgent: true,
      deadline: null,
      tellAt,
    },
  ];
}

/** The owner hears at once, and again if friends agree. At a large table nobody else does. */
export function seatRequestTopics(record: GameRecord, seat: Seat, now: number): Topic[] {
  return seatRequestsFor(record, seat).flatMap((request): Topic[] => {
    const { choices, isAnnounced, effectiveAt, needed } = request;
    if (!choices || !isAnnounced) return [];
    const key = `seat:${request.request}`;
    const job = { label: say("notices.answerJob"), screen: "question" };
    if (request.seat === seat) {
      const isAgreed = effectiveAt !== null;
      const wording = { why: say("wayBack.isThisYou"), ask: say("wayBack.ownerAsk", { isAgreed }) };
      const times = { deadline: effectiveAt, tellAt: now };
      return [{ key: `${key}:${isAgreed}`, ...wording, job, blocks: true, ...times }];
    }
    if (needed === 0 || isForAFew(record, "relink")) return [];
    const { name } = at(record.seats, request.seat);
    const wording = {
      why: say("wayBack.isThis", { name }),
      ask: say("wayBack.friendAsk", { name }),
    };
    return [{ key, ...wording, job, blocks: true, deadline: null }];
  });
}
