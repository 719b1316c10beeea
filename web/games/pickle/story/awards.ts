import text from "#text/page/story";
import type { LogEntry } from "../../../../shared/api/answers.ts";
import { cardLabel } from "../../../client/nouns.ts";
import { type Award, award, best, standout } from "../../../game-page/result/awards.ts";
import { biggestLaugh } from "../../nouns/awards.ts";
import type { EventOf, PickleEvent } from "../types.ts";

function eventsOf<Type extends PickleEvent["type"]>(log: LogEntry[], type: Type): EventOf<Type>[] {
  return log.filter((event) => event.source === "game" && event.type === type) as EventOf<Type>[];
}

/** Those that won a vote against the most challengers, and then by the most votes. */
function bestDefences(log: LogEntry[]): EventOf<"defend">[] {
  const verdicts = eventsOf(log, "stands");
  return best(eventsOf(log, "defend"), ({ play }) => {
    const verdict = verdicts.find((one) => one.play === play);
    const up = verdict?.how === "vote" ? verdict.up : 0;
    const challenges = eventsOf(log, "challenge").filter((one) => one.play === play);
    return up && challenges.length * 10 + up;
  });
}

export function awardsIn(log: LogEntry[]): Award[] {
  const harshest = standout(eventsOf(log, "challenge").map(({ seat }) => seat));
  return [
    ...biggestLaugh(log),
    ...award("⚖️", text.bestDefence(), bestDefences(log), ({ defence, card }) =>
      text.defenceOf({ card: cardLabel(card), said: defence }),
    ),
    ...award("🤨", text.harshestJudge(), harshest, text.challenges),
  ];
}
