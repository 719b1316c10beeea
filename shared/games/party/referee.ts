import { at } from "../../base/lists.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { cardName, say } from "../../text/message.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { voteProblem } from "../entries/votes.ts";
import { endOf, owesVote, picksFor } from "./duties.ts";
import type { Choice, Move } from "./moves.ts";
import type { State } from "./state.ts";

/** Why a move is not allowed, or null. It rests only on what its own seat can see. */
export function objection(state: State, seat: Seat, move: Move): Refusal | null {
  if (state.winners) return refuse("game_over", say("refusals.gameOver"));
  if (!canWin(state.roles[seat])) return refuse("not_now", say("refusals.youLeft"));
  if (move.step !== state.step) return refuse("stale", say("entries.otherStep"));
  if (move.type !== "vote") return choiceProblem(state, seat, move);
  const most = picksFor(state, seat);
  if (most === 0) return refuse("not_now", say("entries.nothingToVoteOn"));
  return voteProblem(state.entries, seat, move, most);
}

function choiceProblem(state: State, seat: Seat, choice: Choice): Refusal | null {
  if (endOf(state) === null) return refuse("not_now", say("party.onlyAVote"));
  if (owesVote(state, seat)) return refuse("not_now", say("party.voteFirst"));
  const { swap = [] } = choice;
  const cards = choice.type === "play" ? [choice.card, ...swap] : swap;
  const card = cards.find((card) => !at(state.players, seat).hand.includes(card));
  if (card !== undefined)
    return refuse("not_in_hand", say("rows.notInHand", { card: cardName(card) }));
  if (choice.type === "pass") return null;
  if (swap.includes(choice.card)) return refuse("against_rules", say("party.playAndSwap"));
  if (choice.row >= state.rows.length)
    return refuse("against_rules", say("party.noSuchRow", { row: choice.row }));
  const isOnForbidden = choice.preposition === "on" && !state.options.allowOn;
  return isOnForbidden ? refuse("against_rules", say("rows.onlyIn")) : null;
}
