import type { Role } from "../../shared/game.ts";
import { GAMES } from "../../shared/games.ts";
import { SECRET_LENGTH } from "../../shared/link.ts";
import { range } from "../../shared/list.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { NewGame, TableRequests } from "../../shared/requests.ts";
import { parse } from "../../shared/schema.ts";
import { FORMAT } from "../migrations.ts";
import { randomText, sameSecret } from "../secrets.ts";
import { botName, handSeatTo, nameTaken, newGuest, newSitter, rolesOf, who } from "./seats.ts";
import { type Change, contextOf, gameOf, type Sheet, statusOf, take } from "./sheet.ts";

type Founding = Pick<Sheet, "id" | "game" | "pace" | "seats" | "groupSecret" | "lobby" | "webhook">;

export function openTable(founding: Founding, now: number): Change {
  const sheet: Sheet = {
    format: FORMAT,
    ...founding,
    version: 0,
    dealtSeats: 0,
    oldSecrets: [],
    state: null,
    ended: false,
    logLength: 0,
    chatCount: 0,
    talkCount: 0,
    latestChats: [],
    createdAt: now,
    savedAt: now,
    activeAt: now,
    warnedAt: null,
    missed: [],
    asleep: false,
    paused: false,
    stoppedAt: null,
    stoppedFor: 0,
    botAt: null,
    ballots: [],
    applicants: [],
    next: null,
  };
  return { sheet, events: [], now };
}

export function createGame(id: string, request: NewGame, now: number): Change | Refusal {
  const { players, pace, openSeats, bots } = request;
  const game = GAMES[request.game];
  const { min, max } = game.players;
  const count = players.length + openSeats + bots;
  if (count < min || count > max) {
    const what =
      openSeats + bots > 0 ? "players, openSeats and bots must add up to" : "players must hold";
    return refuse("malformed", `${what} ${min} to ${max} names for ${game.title}.`);
  }
  if (count === bots)
    return refuse("malformed", "players must hold a name: bots can't play alone.");
  const options = parse(game.options, request.options, "options");
  if (isRefusal(options)) return options;

  const seats = players.map((name, seat) => ({
    ...newSitter(newGuest(name), "player"),
    handedOut: seat > 0,
  }));
  const groupSecret = randomText(SECRET_LENGTH);
  const lobby = { options, openSeats, bots };
  const change = openTable(
    { id, game: request.game, pace, seats, groupSecret, lobby, webhook: null },
    now,
  );
  if (openSeats === 0) return deal(change) ?? change;
  // A trial deal, so that options which can't work for a full table are refused now.
  const trial = game.setUp(
    options,
    range(count).map((): Role => "player"),
    contextOf(change.sheet, now),
  );
  return isRefusal(trial) ? trial : change;
}

export function deal(change: Change): Refusal | null {
  const { sheet, now } = change;
  if (!sheet.lobby || sheet.ended) return refuse("not_now", "The cards have already been dealt.");
  const game = gameOf(sheet);
  for (const _ of range(sheet.lobby.bots))
    sheet.seats.push(newSitter(newGuest(botName(sheet)), "bot"));
  if (sheet.seats.length < game.players.min) {
    return refuse("not_now", `${game.title} needs at least ${game.players.min} players.`);
  }
  const step = game.setUp(sheet.lobby.options, rolesOf(sheet), contextOf(sheet, now));
  if (isRefusal(step)) return step;
  sheet.lobby = null;
  // From now on only a late player can be removed.
  sheet.ballots = sheet.ballots.filter(({ kind }) => kind !== "remove");
  sheet.dealtSeats = sheet.seats.length;
  take(change, step);
  return null;
}

/** The secret that this key was given before, if its answer never arrived. */
export function secretGivenTo(sheet: Sheet, key?: string): string | undefined {
  const guests = [...sheet.seats, ...sheet.applicants];
  return guests.find((guest) => key && guest.key && sameSecret(key, guest.key))?.secret;
}

/** Takes an open seat in the lobby, or one that is on offer later. Returns its secret. */
export function join(change: Change, { name, key }: TableRequests["join"]): string | Refusal {
  const { sheet } = change;
  const vacant = sheet.seats.findIndex((sitter) => sitter.vacant);
  if (statusOf(sheet) === "over") return refuse("game_over", "This game is over.");
  if (!sheet.lobby && vacant < 0) {
    return refuse("table_full", "Sorry, the last seat has been taken. You can still watch.");
  }
  const taken = nameTaken(sheet, name, sheet.seats[vacant]);
  if (taken) return taken;
  const guest = newGuest(name, key);
  if (!sheet.lobby) {
    handSeatTo(change, vacant, guest, "player");
    return guest.secret;
  }
  sheet.seats.push(newSitter(guest, "player"));
  change.events.push({ type: "join", ...who(sheet, sheet.seats.length - 1) });
  sheet.lobby.openSeats--;
  return (sheet.lobby.openSeats === 0 && deal(change)) || guest.secret;
}
