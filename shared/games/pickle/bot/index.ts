import type { Random } from "../../../base/random.ts";
import type { Seat } from "../../../base/seats.ts";
import type { GameView } from "../../contract.ts";
import type { Move } from "../moves.ts";
import type { Pickle } from "../view.ts";
import { answer, isPersuaded, objection, readingOf } from "./judge.ts";
import { inVoice } from "./remarks.ts";
import { bluff, surePlays, turnMove } from "./turn.ts";

export function bot(view: GameView<Pickle>, seat: Seat, random: Random, voice = 0): Move | null {
  const { open, turn, held, round, toCome } = view.table;
  const isJudge = !!open?.judges.includes(seat) && open.thumbs[seat] === null;
  if (open && open.phase !== "unchallenged") {
    if (open.phase === "defence")
      return open.seat === seat ? answer(view, open, random, voice) : null;
    return isJudge ? { type: "vote", play: open.play, fits: isPersuaded(view, open) } : null;
  }
  if (open && isJudge) {
    const reason = objection(view, open, random, voice);
    if (reason) return { type: "challenge", play: open.play, reason };
    // The next player's move is also their thumbs up, which spares everyone a pause.
    const savesAPause = turn === seat && !held && readingOf(view, open) !== "pun";
    if (!savesAPause) return { type: "vote", play: open.play, fits: true };
  }
  if (held) return null;
  if (turn === seat) {
    const outrageous = bluff(view, voice);
    if (outrageous) return outrageous;
    const move = turnMove(view, seat, random);
    if (move.type !== "play" || !move.claim) return move;
    return { ...move, claim: inVoice(move.claim, voice, random) };
  }
  const isOut = round && toCome.includes(seat) && surePlays(view, random).length === 0;
  return isOut ? { type: "pass", round: round.number, early: true } : null;
}

export function amusesBot(view: GameView<Pickle>, move: Move): boolean {
  const { open } = view.table;
  return move.type === "vote" && !!open && readingOf(view, open) === "pun";
}
