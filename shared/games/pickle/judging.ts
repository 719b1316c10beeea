import { range } from "../../base/lists.ts";
import type { Role, Seat } from "../../base/seats.ts";
import { millis } from "../../base/time.ts";
import { say, type Text } from "../../text/message.ts";
import { oneSentenceProblem } from "../../text/one-sentence.ts";
import { type Refusal, refuse } from "../../text/refusal.ts";
import type { Clock, Context } from "../contract.ts";
import { boardOf } from "./board.ts";
import type { JudgingMove } from "./moves.ts";
import type { Open, State, Update } from "./state.ts";
import { settleCard } from "./turns.ts";

/** The seats that have a say. Jurors only vote, and bots judge only someone with no other rival. */
function seatsWithASay({ roles }: State, open: Open): Seat[] {
  const others = (role: Role): Seat[] =>
    range(roles.length).filter((seat) => roles[seat] === role && seat !== open.seat);
  const people = roles.filter((role) => role === "player" || role === "away").length;
  const isAlone = people === 1 && roles[open.seat] !== "bot";
  const jurors = open.phase === "unchallenged" ? [] : others("juror");
  return [...others(isAlone ? "bot" : "player"), ...jurors];
}

/**
 * The seats whose thumbs count. Whoever would lose the row can't sit its card out, nor can
 * everyone.
 */
export function judgesOf(state: State, open: Open): Seat[] {
  const all = seatsWithASay(state, open);
  const { round } = state;
  if (open.phase !== "unchallenged" || !round) return all;
  const present = all.filter((seat) => seat === round.leader || !round.sittingOut.includes(seat));
  return present.length > 0 ? present : all;
}

export function silentJudges(state: State, open: Open): Seat[] {
  return judgesOf(state, open).filter((seat) => open.thumbs[seat] === null);
}

/** The kinds of judging move that a seat may make on the open card. */
export function judgingMoves(state: State, open: Open, seat: Seat): JudgingMove["type"][] {
  if (seat === open.seat) {
    if (open.phase === "unchallenged") return [];
    return open.phase === "defence" ? ["defend", "concede"] : ["concede"];
  }
  if (!judgesOf(state, open).includes(seat)) {
    const isSittingOut = seatsWithASay(state, open).includes(seat);
    return isSittingOut && !open.withdrawn.includes(seat) ? ["challenge"] : [];
  }
  if (open.phase === "vote" || state.roles[seat] === "juror" || open.withdrawn.includes(seat))
    return ["vote"];
  const isChallenger = open.challenges.some((challenge) => challenge.seat === seat);
  return isChallenger ? ["vote", "challenge", "withdraw"] : ["vote", "challenge"];
}

export function judge(update: Update, seat: Seat, move: JudgingMove): Refusal | null {
  const { open, options } = update.state;
  if (open?.play !== move.play) return refuse("stale", say("pickle.alreadyDecided"));
  if (!judgingMoves(update.state, open, seat).includes(move.type)) {
    return refusalFor(update.state, open, seat, move);
  }
  switch (move.type) {
    case "vote":
      if (!move.fits && open.phase !== "vote") {
        return refuse("not_now", say("pickle.thumbsDownLater"));
      }
      giveThumb(update, open, seat, move.fits);
      return null;
    case "challenge":
      return challenge(update, open, seat, move.reason ?? "");
    case "defend": {
      const problem = options.oneSentence && oneSentenceProblem(move.text);
      if (problem) return refuse("against_rules", say("pickle.badDefence", { problem }));
      openVote(update, open, move.text);
      return null;
    }
    case "withdraw":
      withdraw(update, open, seat);
      return null;
    case "concede":
      settleCard(update, open, false, { how: "conceded" });
      return null;
  }
}

function refusalFor(state: State, open: Open, seat: Seat, move: JudgingMove): Refusal {
  const isJudges = move.type !== "defend" && move.type !== "concede";
  if (isJudges && seat === open.seat) {
    return refuse("against_rules", say("pickle.ownCard"));
  }
  if (!isJudges && seat !== open.seat) {
    return refuse("against_rules", say("pickle.notYourCard"));
  }
  if (open.phase === "vote") return refuse("not_now", say("pickle.voteBegun"));
  if (move.type === "withdraw") return refuse("not_now", say("pickle.nothingToWithdraw"));
  if (move.type === "vote" && seatsWithASay(state, open).includes(seat)) {
    return refuse("not_now", say("pickle.sittingOut"));
  }
  if (open.withdrawn.includes(seat)) return refuse("against_rules", say("pickle.challengedOnce"));
  return isJudges
    ? refuse("against_rules", say("pickle.jurorsOnlyVote"))
    : refuse("not_now", say("pickle.notChallenged"));
}

export function giveThumb({ events }: Update, open: Open, seat: Seat, fits: boolean): void {
  if (open.thumbs[seat] === fits) return;
  open.thumbs[seat] = fits;
  events.push({ type: "vote", seat, play: open.play, card: open.card, fits });
}

function challenge(update: Update, open: Open, seat: Seat, reason: Text): Refusal | null {
  const about = { seat, play: open.play, card: open.card, reason };
  const earlier = open.challenges.find((challenge) => challenge.seat === seat);
  if (!earlier) {
    open.challenges.push({ seat, reason });
    update.events.push({ type: "challenge", ...about });
  } else if (reason && JSON.stringify(reason) !== JSON.stringify(earlier.reason)) {
    if (earlier.reason) return refuse("against_rules", say("pickle.oneReason"));
    earlier.reason = reason;
    update.events.push({ type: "reason", ...about });
  }
  open.thumbs[seat] = null;
  if (open.phase === "unchallenged") {
    open.thumbs.fill(null);
    open.phase = "defence";
    open.since = update.context.now;
  }
  return null;
}

function withdraw({ events }: Update, open: Open, seat: Seat): void {
  open.challenges = open.challenges.filter((challenge) => challenge.seat !== seat);
  open.withdrawn.push(seat);
  open.thumbs[seat] = true;
  events.push({ type: "withdraw", seat, play: open.play, card: open.card });
  if (open.challenges.length > 0) return;
  open.phase = "unchallenged";
  open.since = open.playedAt;
}

function openVote({ events, context }: Update, open: Open, defence: Text): void {
  const about = { seat: open.seat, play: open.play, card: open.card };
  events.push(defence ? { type: "defend", ...about, defence } : { type: "undefended", ...about });
  open.defence = defence;
  open.phase = "vote";
  open.since = context.now;
}

function countThumbs(state: State, open: Open, fits: boolean): number {
  return judgesOf(state, open).filter((seat) => open.thumbs[seat] === fits).length;
}

/** How many thumbs up make the card stand at once. */
export function thumbsToStand(state: State, open: Open): number {
  const judges = judgesOf(state, open).length;
  const needsAll = open.phase === "unchallenged" && state.options.everyoneJudges;
  return needsAll ? judges : Math.ceil(judges / 2);
}

/** How many thumbs down make the card fall at once. */
export function thumbsToFall(state: State, open: Open): number {
  return Math.floor(judgesOf(state, open).length / 2) + 1;
}

export function judgingClock(state: State, open: Open, { pace }: Context): Clock {
  const isUnchallenged = open.phase === "unchallenged";
  const inGrace =
    isUnchallenged &&
    !state.options.everyoneJudges &&
    countThumbs(state, open, true) > 0 &&
    !boardOf(state).round;
  const seconds = Math.min(pace.voteSeconds, inGrace ? pace.graceSeconds : Infinity);
  const name = isUnchallenged ? "challenge" : open.phase;
  return {
    name,
    from: open.since,
    at: open.since + millis(seconds),
    turn: null,
    soft: isUnchallenged,
  };
}

/** Moves the open card on if its thumbs or its clock say so, and tells whether it did. */
export function decide(update: Update, open: Open): boolean {
  const { state, context } = update;
  const timedOut = context.now >= judgingClock(state, open, context).at;
  const up = countThumbs(state, open, true);
  const carried = up >= thumbsToStand(state, open);
  switch (open.phase) {
    case "unchallenged":
      if (!carried && !timedOut) return false;
      settleCard(update, open, true, { how: carried ? "thumbs" : "time" });
      return true;
    case "defence":
      if (!timedOut && state.roles[open.seat] !== "away") return false;
      openVote(update, open, "");
      return true;
    case "vote": {
      const silent = open.challenges.filter(({ seat }) =>
        silentJudges(state, open).includes(seat),
      ).length;
      const down = countThumbs(state, open, false) + (timedOut ? silent : 0);
      if (!carried && !timedOut && down < thumbsToFall(state, open)) return false;
      settleCard(update, open, up >= down, {
        how: "vote",
        up,
        down,
        timedOut,
        ...(timedOut && { silent }),
      });
      return true;
    }
  }
}
