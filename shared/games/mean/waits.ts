import { counted } from "../../text/english.ts";
import type { Wait } from "../contract.ts";
import type { State } from "./state.ts";
import { GOING, playName, reach } from "./wording.ts";

/** The words rest on the table alone: even "you can't play" would give a hand away. */
export function waits(state: State): Wait[] {
  if (state.winners) return [];
  const why = state.owed > 0 ? "You’ve been hit with a MEAN!" : "Your turn";
  const key = `turn:${state.turns}`;
  return [{ seat: state.turn, key, why, ask: ask(state), blocks: true }, ...onlookers(state)];
}

function onlookers({ lastPlay, roles, turn }: State): Wait[] {
  if (!lastPlay) return [];
  const news = {
    key: `play:${lastPlay.step}`,
    why: `Just played: ${playName(lastPlay, lastPlay.count)}`,
    ask: "There is nothing for you to do yet.",
    blocks: false,
    unhurried: true,
    minor: true,
  };
  return roles.flatMap((role, seat) =>
    role === "player" && seat !== turn && seat !== lastPlay.seat ? { seat, ...news } : [],
  );
}

function ask({ owed, playArea, direction }: State): string {
  if (owed > 0) return `Take ${counted(owed, "Punishment Pile")}, or pass it on with a MEAN!`;
  const top = playArea.at(-1);
  return top && direction
    ? `It’s ${GOING[direction]}: play ${reach(top.value, direction)} if you can.`
    : "The Play Area is blank: play any card.";
}
