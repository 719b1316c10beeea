import type { Wait } from "../../shared/games/contract.ts";
import { say } from "../../shared/text/message.ts";
import { LINK, LINK_AGAIN, TEST } from "./queue.ts";

/** Something that a seat should hear of, for as long as it stays true. */
export type Topic = Omit<Wait, "seat"> & {
  /** When the chance to act ends. */
  deadline: number | null;
  /** When the chance in `meanwhile` ends. */
  meanwhileUntil?: number;
  /** Set for a topic that is told at a time of its own, not shortly after it arises. */
  tellAt?: number;
  /** Names something that a player can ask again at will. */
  question?: string;
  isReminder?: boolean;
  isAboutDeletion?: boolean;
};

const LINK_TOPIC: Topic = {
  key: LINK,
  why: say("wayBack.yourLink"),
  ask: say("wayBack.linkAsked"),
  job: { label: say("wayBack.linkJob"), screen: "link" },
  blocks: false,
  deadline: null,
};

/** Those that someone has asked for. They go at once, and stay queued until they have gone. */
export const ASKED_FOR: Topic[] = [
  LINK_TOPIC,
  { ...LINK_TOPIC, key: LINK_AGAIN, minor: true },
  {
    key: TEST,
    why: say("notices.working"),
    ask: say("notices.yourTest"),
    blocks: false,
    deadline: null,
    minor: true,
  },
];

export function wasAskedFor(key: string): boolean {
  return ASKED_FOR.some((topic) => topic.key === key);
}

/** The earliest of the topics' deadlines, or Infinity if none has one. */
export function deadlineOf(topics: Topic[]): number {
  return Math.min(...topics.map(({ deadline }) => deadline ?? Infinity));
}
