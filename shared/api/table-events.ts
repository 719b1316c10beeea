// What the log records of the table, whichever game is on it.

import type { Seat } from "../base/seats.ts";
import { cardName, type Message, type MessageId, say } from "../text/message.ts";
import { type BallotKind, type Chat, LAUGH, type Reaction } from "./answers.ts";
import { questionOf } from "./ballot.ts";

type By = { seat: Seat; name: string };

/** The events that say only who did them, or whose seat they are about. */
const DEEDS = {
  join: "events.join",
  leave: "events.leave",
  away: "events.away",
  back: "events.back",
  wake: "events.wake",
  pause: "events.pause",
  resume: "events.resume",
  close: "events.close",
  open: "events.open",
  relinked: "events.relinked",
  rematch: "events.rematch",
  started: "events.started",
  seatAsked: "events.seatAsked",
  linkMailed: "events.linkMailed",
  pinLocked: "events.pinLocked",
  webhookOn: "events.webhookOn",
  webhookOff: "events.webhookOff",
} as const satisfies Record<string, MessageId>;

export type TableEvent =
  | { type: "sleep" | "ended" }
  | (By & { type: keyof typeof DEEDS })
  | (By & { type: "tookOver"; from: string })
  | (By & { type: "seatDenied"; isWrongPick: boolean })
  | (By & { type: "cameBack"; by: "pin" | "browser" | "friends" })
  | (By & { type: "nudge"; whom: string[] })
  | (By & { type: "ballot"; kind: BallotKind; of: string })
  | { type: "ballotEnded"; kind: BallotKind; of: string; result: "carried" | "lost" | "withdrawn" }
  | { type: "applied"; name: string }
  | Chat
  | Reaction;

export function describeTableEvent(event: TableEvent): Message {
  const who = "name" in event ? event.name : "";
  switch (event.type) {
    case "sleep":
      return say("events.sleep");
    case "ended":
      return say("events.ended");
    case "tookOver":
      return say("events.tookOver", { who, from: event.from });
    case "seatDenied":
      return say("events.seatDenied", { who, isWrongPick: event.isWrongPick });
    case "cameBack":
      return say("events.cameBack", { who, by: event.by });
    case "nudge":
      return say("events.nudge", { who, whom: event.whom });
    case "ballot":
      return say("events.ballot", { who, question: questionOf(event.kind, event.of) });
    case "ballotEnded":
      if (event.result === "withdrawn") return say("events.ballotWithdrawn", { who: event.of });
      return say("events.ballotEnded", {
        result: event.result,
        question: questionOf(event.kind, event.of),
      });
    case "applied":
      return say("events.applied", { who });
    case "chat":
      return say("events.chat", { who, said: event.said });
    case "react":
      if (event.emoji === LAUGH && event.card)
        return say("events.laugh", { who, card: cardName(event.card) });
      return say("events.react", { who, emoji: event.emoji });
    default:
      return say(DEEDS[event.type], { who });
  }
}
