import { counted } from "../english.ts";
import type { Wait } from "../game.ts";
import type { State } from "./state.ts";
import { GOING, reach } from "./wording.ts";

/** The words rest on the table alone: even "you can't play" would give a hand away. */
export function waits(state: State): Wait[] {
  if (state.winners) return [];
  const why = state.owed > 0 ? "You’ve been hit with a MEAN!" : "Your turn";
  return [{ seat: state.turn, key: `turn:${state.turns}`, why, ask: ask(state), blocks: true }];
}

function ask({ owed, playArea, direction }: State): string {
  if (owed > 0) return `Take ${counted(owed, "Punishment Pile")}, or pass it on with a MEAN!`;
  const top = playArea.at(-1);
  return top && direction
    ? `It’s ${GOING[direction]}: play ${reach(top.value, direction)} if you can.`
    : "The Play Area is blank: play any card.";
}
