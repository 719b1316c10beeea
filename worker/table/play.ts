import * as v from "valibot";
import type { Seat } from "../../shared/game.ts";
import { GAMES } from "../../shared/games.ts";
import { SECRET_LENGTH } from "../../shared/link.ts";
import { at } from "../../shared/list.ts";
import type { NewGame } from "../../shared/protocol.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import { parse } from "../../shared/schema.ts";
import { random, randomText } from "../secrets.ts";
import type { TableEvent } from "./log.ts";
import { restarted } from "./schedule.ts";
import { type Change, contextOf, FORMAT, gameOf, type Sheet } from "./sheet.ts";

const Wake = v.strictObject({ type: v.literal("wake") });

export function startGame(id: string, request: NewGame, now: number): Change | Refusal {
  const { players, pace } = request;
  const game = GAMES[request.game];
  const { min, max } = game.players;
  if (players.length < min || players.length > max) {
    return refuse("malformed", `players must hold ${min} to ${max} names for ${game.title}.`);
  }
  const options = parse(game.options, request.options, "options");
  if (isRefusal(options)) return options;
  const step = game.setUp(
    options,
    players.map(() => "player"),
    { now, pace, random },
  );
  if (isRefusal(step)) return step;
  const sheet: Sheet = {
    format: FORMAT,
    id,
    game: request.game,
    pace,
    version: 0,
    seats: players.map((name) => ({ name, secret: randomText(SECRET_LENGTH), newsAfter: 0 })),
    groupSecret: randomText(SECRET_LENGTH),
    state: step.state,
    logLength: 0,
    activeAt: now,
    missed: [],
    stoppedAt: null,
    stoppedFor: 0,
  };
  return { sheet, events: step.events };
}

export function makeMove(before: Sheet, seat: Seat, input: unknown, now: number): Change | Refusal {
  const sheet: Sheet = {
    ...restarted(before, now),
    activeAt: now,
    missed: [],
    seats: before.seats.with(seat, { ...at(before.seats, seat), newsAfter: before.logLength }),
  };
  const woken: TableEvent[] = before.stoppedAt === null ? [] : [{ type: "wake", seat }];
  if (v.is(Wake, input)) {
    return woken.length > 0
      ? { sheet, events: woken }
      : refuse("not_now", "The game isn't asleep.");
  }
  const game = gameOf(sheet);
  const move = parse(game.move, input, "move");
  if (isRefusal(move)) return move;
  const step = game.apply(sheet.state, seat, move, contextOf(sheet, now));
  if (isRefusal(step)) return step;
  return { sheet: { ...sheet, state: step.state }, events: [...woken, ...step.events] };
}
