import { canWin } from "../../../shared/base/seats.ts";
import { FIXED_ROUNDS } from "../../../shared/games/pickle/numbers.ts";
import type { OpenCard, Table } from "../../../shared/games/pickle/view.ts";
import { nameOf, namesOf, needsYou, roleOf, type Status } from "../../game-page/screen.ts";
import type { PickleView } from "./types.ts";

export function goal({ options: { rowsToWin }, table }: PickleView): string {
  if (rowsToWin === 1) return "First row wins";
  if (rowsToWin) return `First to ${rowsToWin} rows`;
  return `Round ${Math.min(table.wonRows.length + 1, FIXED_ROUNDS)} of ${FIXED_ROUNDS}`;
}

export function status(view: PickleView): Status {
  const { open, round, turn, held, ready } = view.table;
  if (open && open.phase !== "unchallenged") return challenged(view, open);
  const isNeeded = needsYou(view);
  const awaited = namesOf(view, view.waitingOn);
  if (open && (turn === null || ready.includes(turn))) {
    const stake = turn === null ? " If it does, it takes the row." : "";
    const detail = `${nameOf(view, open.seat)} played ${open.card}.`;
    return isNeeded
      ? { tone: "go", title: "Does it fit?", detail: detail + stake }
      : { tone: "calm", title: "Waiting for thumbs", detail: `${detail} Over to ${awaited}.` };
  }
  if (round) return pickleRound(view, round);
  if (isNeeded) {
    return { tone: "go", title: "Your turn", detail: "Put a card inside a row, or around it." };
  }
  const early = held ? "Your next move is ready." : "You can pick your next move now.";
  const watching =
    view.you === null ? "No hands are shown here." : "You vote when a card is challenged.";
  const detail = canWin(roleOf(view)) ? early : watching;
  return { tone: "calm", title: `${awaited}’s turn`, detail };
}

function pickleRound(view: PickleView, { leader }: NonNullable<Table["round"]>): Status {
  const leads = leader === view.you ? "You lead" : `${nameOf(view, leader)} leads`;
  if (needsYou(view)) {
    const isLast = view.table.toCome.length === 1;
    const ask = isLast && leader === view.you ? "Pass to take the row." : "Go bigger, or pass.";
    return { tone: "gold", title: "Pickle Round: your go", detail: `${leads}. ${ask}` };
  }
  const order = namesOf(view, view.table.toCome, "then");
  return { tone: "gold", title: "Pickle Round", detail: `${leads}. Still to go: ${order}.` };
}

function challenged(view: PickleView, open: OpenCard): Status {
  const player = nameOf(view, open.seat);
  const isNeeded = needsYou(view);
  const alarm = (title: string, detail: string): Status => ({ tone: "alarm", title, detail });
  if (open.phase === "defence") {
    return isNeeded
      ? alarm("You’re challenged!", `Defend your ${open.card}, or give in.`)
      : alarm("Challenged!", `${player} has to defend ${open.card}. Then comes the vote.`);
  }
  if (!isNeeded) return alarm("The vote is on", `Waiting for ${namesOf(view, view.waitingOn)}.`);
  const deciding = view.waitingOn.length === 1 ? " Yours is the deciding vote." : "";
  return alarm("Your vote", `Does ${player}’s card fit?${deciding}`);
}
