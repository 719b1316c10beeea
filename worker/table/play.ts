import * as v from "valibot";
import type { Seat } from "../../shared/game.ts";
import { at } from "../../shared/list.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { parse } from "../../shared/schema.ts";
import { random } from "../secrets.ts";
import { showUp } from "./presence.ts";
import { who } from "./seats.ts";
import { type Change, contextOf, gameOf, statusOf, take, waitsOf } from "./sheet.ts";

const Wake = v.strictObject({ type: v.literal("wake") });

export function makeMove(change: Change, seat: Seat, input: unknown): Refusal | null {
  const { sheet } = change;
  const isWake = v.is(Wake, input);
  const move = isWake ? input : parse(gameOf(sheet).move, input, "move");
  if (isRefusal(move)) return move;
  const refusal = notPlaying(change);
  if (refusal) return refusal;
  const sitter = at(sheet.seats, seat);
  if (isWake && !sheet.asleep && sitter.role !== "away" && !sitter.vacant) {
    return refuse("not_now", "The game isn't asleep.");
  }
  if (sheet.asleep) change.events.push({ type: "wake", ...who(sheet, seat) });
  sheet.asleep = false;
  sitter.newsAfter = sheet.logLength;
  showUp(change, seat);
  return isWake ? null : apply(change, seat, move);
}

export function notPlaying({ sheet }: Change): Refusal | null {
  const status = statusOf(sheet);
  if (status === "over") return refuse("game_over", "This game is over.");
  if (status === "lobby") return refuse("not_now", "The cards haven't been dealt yet.");
  return sheet.paused ? refuse("not_now", "The game is paused. Anyone can resume it.") : null;
}

function apply(change: Change, seat: Seat, move: { type: string }): Refusal | null {
  const { sheet, now } = change;
  const step = gameOf(sheet).apply(sheet.state, seat, move, contextOf(sheet, now));
  if (isRefusal(step)) return step;
  take(change, step);
  return null;
}

/** Lets one bot move, from the same view that a person would get. Tells whether one did. */
export function moveBot(change: Change): boolean {
  const { sheet } = change;
  const game = gameOf(sheet);
  sheet.botAt = null;
  return waitsOf(sheet).some(({ seat }) => {
    if (at(sheet.seats, seat).role !== "bot") return false;
    const move = game.bot?.(game.view(sheet.state, seat), seat, random);
    return move && !apply(change, seat, move);
  });
}
