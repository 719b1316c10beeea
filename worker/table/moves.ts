import * as v from "valibot";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { parse } from "../../shared/text/schema.ts";
import { markPresent } from "./presence.ts";
import { applyOutcome, type Change, contextOf, gameOf, statusOf } from "./record.ts";
import { seatAndName } from "./seats.ts";

const Wake = v.strictObject({ type: v.literal("wake") });

export function makeMove(change: Change, seat: Seat, input: unknown): Refusal | null {
  const { record } = change;
  const isWake = v.is(Wake, input);
  const move = isWake ? input : parse(gameOf(record).move, input, "move");
  if (isRefusal(move)) return move;
  const refusal = notPlaying(change);
  if (refusal) return refusal;
  const occupant = at(record.seats, seat);
  if (occupant.role === "spectator") return refuse("not_now", say("refusals.spectating"));
  if (isWake && !record.asleep && occupant.role !== "away" && !occupant.vacant) {
    return refuse("not_now", say("refusals.notAsleep"));
  }
  if (record.asleep) change.events.push({ type: "wake", ...seatAndName(record, seat) });
  record.asleep = false;
  occupant.newsAfter = record.logLength;
  markPresent(change, seat);
  return isWake ? null : applyMove(change, seat, move);
}

export function notPlaying({ record }: Change): Refusal | null {
  const status = statusOf(record);
  if (status === "over") return refuse("game_over", say("refusals.gameOver"));
  if (status === "lobby") return refuse("not_now", say("refusals.notDealt"));
  return record.paused ? refuse("not_now", say("refusals.paused")) : null;
}

export function applyMove(change: Change, seat: Seat, move: { type: string }): Refusal | null {
  const { record, now } = change;
  const outcome = gameOf(record).apply(record.state, seat, move, contextOf(record, now));
  if (isRefusal(outcome)) return outcome;
  applyOutcome(change, outcome);
  return null;
}
