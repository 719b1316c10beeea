import { at } from "../../base/lists.ts";
import { canWin, type Seat } from "../../base/seats.ts";
import { cardName, say } from "../../text/message.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import { mostPicksAmong, type Vote, voteProblem } from "../entries/votes.ts";
import { canSee, hasBlank, isVotingDay } from "./duties.ts";
import type { Guess, Move, Play } from "./moves.ts";
import type { State } from "./state.ts";

/** Why a move is not allowed, or null. It rests only on what its own seat can see. */
export function objection(state: State, seat: Seat, move: Move): Refusal | null {
  if (!canWin(state.roles[seat])) return refuse("not_now", say("refusals.youLeft"));
  if (move.step !== state.step) return refuse("stale", say("daily.otherDay"));
  if (move.type === "vote") return ballotProblem(state, seat, move);
  if (move.type === "guess") return guessProblem(state, seat, move);
  return move.type === "play" ? playProblem(state, seat, move) : null;
}

/** On a day of guessing a vote has no picks, and carries the laughs. */
function ballotProblem(state: State, seat: Seat, vote: Vote): Refusal | null {
  const { entries } = state;
  if (entries.length === 0) return refuse("not_now", say("entries.nothingToVoteOn"));
  if (entries.some((entry) => vote.laughs?.includes(entry.n) && !canSee(state, seat, entry)))
    return refuse("not_now", say("daily.guessFirst"));
  return voteProblem(entries, seat, vote, isVotingDay(state) ? mostPicksAmong(entries) : 0);
}

function guessProblem(state: State, seat: Seat, { n, card }: Guess): Refusal | null {
  if (isVotingDay(state)) return refuse("not_now", say("daily.noGuessing"));
  const entry = state.entries.find((entry) => entry.n === n);
  if (!entry) return refuse("against_rules", say("entries.noSuchEntry", { n }));
  if (canSee(state, seat, entry)) return refuse("against_rules", say("daily.alreadySeen"));
  return entry.among.includes(card) ? null : refuse("against_rules", say("daily.notAmong"));
}

function playProblem(state: State, seat: Seat, { card, blank, preposition }: Play): Refusal | null {
  if ((card === undefined) === (blank === undefined))
    return refuse("malformed", say("daily.cardOrBlank"));
  if (card !== undefined && !at(state.players, seat).hand.includes(card))
    return refuse("not_in_hand", say("rows.notInHand", { card: cardName(card) }));
  if (blank !== undefined && !hasBlank(state, seat))
    return refuse("against_rules", say("daily.blankUsed"));
  const isOnForbidden = preposition === "on" && !state.options.allowOn;
  return isOnForbidden ? refuse("against_rules", say("rows.onlyIn")) : null;
}
