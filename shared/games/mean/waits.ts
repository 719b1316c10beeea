import { type Message, say } from "../../text/message.ts";
import type { Wait } from "../contract.ts";
import { going, playName, reach } from "./card-names.ts";
import type { State } from "./state.ts";

/** The words rest on the table alone: even "you can't play" would give a hand away. */
export function waits(state: State): Wait[] {
  if (state.winners) return [];
  const why = state.owed > 0 ? say("mean.hit") : say("mean.yourTurn");
  const key = `turn:${state.turns}`;
  return [{ seat: state.turn, key, why, ask: ask(state), blocks: true }, ...onlookers(state)];
}

function onlookers({ lastPlay, roles, turn }: State): Wait[] {
  if (!lastPlay) return [];
  const news = {
    key: `play:${lastPlay.step}`,
    why: say("mean.justPlayed", { cards: playName(lastPlay, lastPlay.count) }),
    ask: say("mean.nothingToDo"),
    blocks: false,
    unhurried: true,
    minor: true,
  };
  return roles.flatMap((role, seat) =>
    role === "player" && seat !== turn && seat !== lastPlay.seat ? { seat, ...news } : [],
  );
}

function ask({ owed, playArea, direction }: State): Message {
  if (owed > 0) return say("mean.takeOrPass", { owed });
  const top = playArea.at(-1);
  return top && direction
    ? say("mean.playIfYouCan", { going: going(direction), reach: reach(top.value, direction) })
    : say("mean.playAny");
}
