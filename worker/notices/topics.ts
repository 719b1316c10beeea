import { isAbout, questionOf } from "../../shared/api/ballot.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { DAY, millis } from "../../shared/base/time.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { type Message, say } from "../../shared/text/message.ts";
import { KINDS } from "../table/ballot-kinds.ts";
import { electorate, isForAFew } from "../table/ballots.ts";
import { clockOf } from "../table/clocks.ts";
import { expiryOf, warningAt } from "../table/expiry.ts";
import { finaleEndsAt, gameOf, isEndless, statusOf, waitsOf } from "../table/record.ts";
import { sendAgainAt } from "./repeats.ts";
import { contactOf, type FullRecord } from "./state.ts";
import type { Topic } from "./topic.ts";
import { pinTopics, seatRequestTopics } from "./way-back-topics.ts";

/** A seat's topics, most pressing first. Those whose `tellAt` is still to come are included. */
export function topicsFor(record: FullRecord, seat: Seat, now: number): Topic[] {
  return [
    ...pinTopics(record, seat, now),
    ...seatRequestTopics(record, seat, now),
    ...ballotTopics(record, seat, now),
    ...waitTopics(record, seat, now),
    ...tableTopics(record, seat),
    ...newGameTopics(record, seat, now),
    expiryTopic(record),
  ];
}

function repeated(topic: Topic, reworded: (line: Message) => Message): Topic {
  const { why, subject } = topic;
  return {
    ...topic,
    why: reworded(why),
    subject: subject && reworded(subject),
    blocks: false,
    urgent: true,
  };
}

function waitTopics(record: FullRecord, seat: Seat, now: number): Topic[] {
  const clock = clockOf(record, now);
  const { turnSeconds } = record.pace;
  // A turn that starts only when the running clock stops can end no sooner than this.
  const soonest = clock && turnSeconds ? now + millis(turnSeconds) : null;
  const waits = waitsOf(record).filter((wait) => wait.seat === seat);
  // Nobody is hurried, so there is no deadline, reminder or nudge.
  if (isEndless(record)) return waits.map((wait) => ({ ...wait, deadline: null }));
  const topics: Topic[] = waits.map((wait) =>
    wait.ignoresClock
      ? { ...wait, deadline: wait.blocks ? soonest : null, meanwhileUntil: clock?.at }
      : { ...wait, deadline: clock?.at ?? null },
  );
  const main = topics.find(({ blocks }) => blocks);
  if (!main) return topics;

  const contact = contactOf(record, seat);
  const { nudge } = at(record.seats, seat);
  if (nudge?.about === main.key) {
    const nudged = (why: Message): Message => say("notices.nudged", { why, who: nudge.by });
    const question = `nudge:${main.key}`;
    const tellAt = sendAgainAt(contact, question, now) ?? nudge.at;
    topics.unshift({ ...repeated(main, nudged), key: `nudge:${nudge.at}`, question, tellAt });
  }
  // A grace period is too short, and too harmless, for a reminder.
  if (
    clock &&
    !main.ignoresClock &&
    (!clock.soft || clock.at - clock.from >= millis(record.pace.voteSeconds))
  ) {
    // In the game's own time, so that a pause doesn't make it a new reminder.
    const key = `reminder:${clock.name}:${clock.from - record.stoppedFor}`;
    const tellAt = Math.round(clock.at - (clock.at - clock.from) / 4);
    const reminder = repeated(main, (why) => say("notices.reminder", { why }));
    topics.unshift({ ...reminder, key, tellAt, isReminder: true });
  }
  return topics;
}

function ballotTopics(record: FullRecord, seat: Seat, now: number): Topic[] {
  const contact = contactOf(record, seat);
  return record.ballots.flatMap((ballot): Topic[] => {
    const { kind, target, name, ayes, noes, effectiveAt } = ballot;
    const key = `ballot:${kind}:${target}`;
    const asked = questionOf(kind, name);
    const job = { label: say("notices.answerJob"), screen: "question" };
    const { voters, needed } = electorate(record, ballot);
    if (isAbout(ballot, seat)) {
      const question = effectiveAt ? `${key}:agreed` : key;
      // However often it is asked, its player keeps half of their time to object.
      const latest = effectiveAt
        ? effectiveAt - KINDS[kind].timeToObject(record, needed) / 2
        : Infinity;
      const isNewcomer = ballot.isAboutNewcomer;
      const ask = say("notices.ballotAboutYou", { question: asked, isNewcomer });
      const why =
        KINDS[kind].needs === "nothing"
          ? say("notices.linkInDoubt")
          : isNewcomer
            ? say("notices.question")
            : say("notices.othersWaiting");
      return [
        {
          key: `${key}:${effectiveAt}`,
          why,
          ask,
          job,
          blocks: true,
          deadline: effectiveAt,
          question,
          tellAt: Math.min(sendAgainAt(contact, question, now) ?? now, latest),
        },
      ];
    }
    const hasSay = voters.includes(seat);
    // Until an end takes effect, anyone who has a say can still stop it.
    const isSettled = effectiveAt && KINDS[kind].about === "seat";
    if (!hasSay || isForAFew(record, kind) || isSettled || [...ayes, ...noes].includes(seat))
      return [];
    const ask = say("notices.doYouAgree", { question: asked });
    const wording = { why: say("notices.question"), ask, subject: ask, job };
    const tellAt = sendAgainAt(contact, key, now);
    return [{ key, ...wording, blocks: true, deadline: null, question: key, tellAt }];
  });
}

function newGameTopics(record: FullRecord, seat: Seat, now: number): Topic[] {
  const { broughtBy: who, role } = at(record.seats, seat);
  if (!who || statusOf(record) === "over" || now >= record.createdAt + DAY) return [];
  const why = say("notices.started", { who, title: TITLES[record.game] });
  const ask = say("notices.startedAsk", { who, mustSit: role === "spectator" && !!record.lobby });
  return [{ key: "started", why, ask, subject: why, blocks: false, urgent: true, deadline: null }];
}

function expiryTopic(record: FullRecord): Topic {
  const expiry = expiryOf(record);
  return {
    key: `expiry:${expiry}`,
    why: say("notices.soonDeleted"),
    ask: say("notices.keepIt"),
    blocks: false,
    urgent: true,
    isAboutDeletion: true,
    deadline: expiry,
    tellAt: record.warnedAt ?? warningAt(record),
  };
}

function tableTopics(record: FullRecord, seat: Seat): Topic[] {
  if (statusOf(record) === "over") {
    const ask = say("notices.seeTheEnd");
    const over: Topic = {
      key: "over",
      why: say("notices.over"),
      ask,
      // It names no winner, which is for the reveal to do.
      subject: say("notices.overSubject", { wasEnded: record.ended, title: TITLES[record.game] }),
      job: { label: say("notices.overJob"), screen: "result" },
      blocks: false,
      urgent: true,
      deadline: null,
      tellAt: gameOf(record).finaleSeconds && finaleEndsAt(record),
    };
    return [over];
  }
  const { role, vacant } = at(record.seats, seat);
  if (record.lobby || (role !== "away" && !vacant)) return [];
  const why = vacant ? say("notices.seatOffered") : say("notices.skipped");
  const ask = say("notices.comeBack");
  const job = { label: say("notices.backJob"), screen: "question" };
  return [{ key: `away:${vacant}`, why, ask, job, blocks: true, deadline: null }];
}
