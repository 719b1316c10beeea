import { going, reach } from "../../../shared/games/mean/card-names.ts";
import { nameOf, needsYou, type Status } from "../../game-page/screen.ts";
import { counted } from "../../ui/english.ts";
import { named } from "./card-words.ts";
import type { MeanView } from "./types.ts";

export function status(view: MeanView): Status {
  const { turn, owed, direction, playArea } = view.table;
  const top = playArea.at(-1);
  const need =
    top && direction && `${named(going(direction))}: ${named(reach(top.value, direction))}.`;
  const piles = counted(owed, "pile");
  if (!needsYou(view)) {
    const title = `${nameOf(view, turn ?? 0)}’s turn`;
    const detail = owed ? `Take ${piles}, or pass it on?` : (need ?? "Any card goes.");
    return { tone: "calm", title, detail };
  }
  const canPlay = view.legal.includes("play");
  if (owed) {
    const detail = canPlay ? "Pass it on with a MEAN!, or take it." : "You can’t pass it on.";
    return { tone: "alarm", title: `You owe ${piles}!`, detail };
  }
  return canPlay
    ? { tone: "go", title: "Your turn", detail: need ?? "Play any card, and set the direction." }
    : { tone: "alarm", title: "You’re stuck", detail: `${need} You have none.` };
}
