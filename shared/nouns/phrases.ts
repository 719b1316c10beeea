// Ready remarks, so that nobody has to type. A game stores one by its name, and each reader gets it
// in their own language.

import { type Message, say, type Text } from "../text/message.ts";

export const PHRASES = {
  seenIt: say("phrases.seenIt"),
  otherMeaning: say("phrases.otherMeaning"),
  toy: say("phrases.toy"),
  folds: say("phrases.folds"),
  dontAsk: say("phrases.dontAsk"),
  longStory: say("phrases.longStory"),
  pushed: say("phrases.pushed"),
  lastTuesday: say("phrases.lastTuesday"),
  tooBig: say("phrases.tooBig"),
  notInside: say("phrases.notInside"),
  proveIt: say("phrases.proveIt"),
  tinyOne: say("phrases.tinyOne"),
  hugeOne: say("phrases.hugeOne"),
  figureOfSpeech: say("phrases.figureOfSpeech"),
} satisfies Record<string, Message>;

export type PhraseName = keyof typeof PHRASES;

/** A person types or taps a phrase. Any other message is one of a bot's. */
export function isBotsRemark(remark: Text): boolean {
  if (typeof remark === "string" || !("say" in remark)) return false;
  return !Object.values(PHRASES).some(({ say }) => say === remark.say);
}
