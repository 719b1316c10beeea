import { ID_LENGTH, SECRET_LENGTH } from "../../shared/api/link.ts";
import type { NewGame, TableRequests } from "../../shared/api/requests.ts";
import { at, range, sameItems } from "../../shared/base/lists.ts";
import type { Role, Seat } from "../../shared/base/seats.ts";
import { GAMES } from "../../shared/games/list.ts";
import { type GameName, ID_LETTERS, TITLES } from "../../shared/games/titles.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { parse } from "../../shared/text/schema.ts";
import { randomText } from "../platform/secrets.ts";
import { seatForLatecomer, seatLatecomer } from "./latecomers.ts";
import {
  applyOutcome,
  type Change,
  contextOf,
  FORMAT,
  type GameRecord,
  gameOf,
  isEndless,
  statusOf,
} from "./record.ts";
import {
  botName,
  giveLink,
  handSeatTo,
  nameTaken,
  newLinkHolder,
  newOccupant,
  reorderSeats,
  reseat,
  rolesOf,
  seatAndName,
  seatsIn,
} from "./seats.ts";

type Beginning = Pick<GameRecord, "id" | "game" | "pace" | "groupSecret" | "lobby">;

export function openTable(beginning: Beginning, now: number): Change {
  const record: GameRecord = {
    format: FORMAT,
    ...beginning,
    firstGameId: beginning.id,
    version: 0,
    seats: [],
    dealtSeats: 0,
    oldSecrets: [],
    state: null,
    ended: false,
    endedAt: null,
    logLength: 0,
    chatCount: 0,
    talkCount: 0,
    limitsFrom: { at: now, version: 0 },
    latestInAlbum: null,
    latestChats: [],
    createdAt: now,
    savedAt: now,
    activeAt: now,
    warnedAt: null,
    missed: [],
    asleep: false,
    paused: false,
    isPausedByFounder: false,
    isClosed: false,
    stoppedAt: null,
    stoppedFor: 0,
    botAt: null,
    writer: null,
    earlierGames: 0,
    isReplayCurrent: false,
    ballots: [],
    applicants: [],
    seatRequests: [],
    next: null,
  };
  return { record, events: [], now };
}

export function createGame(id: string, request: NewGame, now: number): Change | Refusal {
  const { players, pace, openSeats, bots } = request;
  const game = GAMES[request.game];
  const { min, max } = game.players;
  const count = players.length + openSeats + bots;
  if (count < min || count > max) {
    return refuse(
      "malformed",
      say("refusals.seatCount", {
        min,
        max,
        title: TITLES[request.game],
        onlyNames: openSeats + bots === 0,
      }),
    );
  }
  if (bots > 0 && !game.bots)
    return refuse("malformed", say("refusals.noBots", { title: TITLES[request.game] }));
  if (count === bots) return refuse("malformed", say("refusals.onlyBots"));
  const options = parse(game.options, request.options, "options");
  if (isRefusal(options)) return options;

  const groupSecret = randomText(SECRET_LENGTH);
  const lobby = { options, openSeats, bots };
  const change = openTable({ id, game: request.game, pace, groupSecret, lobby }, now);
  const { record } = change;
  for (const [seat, name] of players.entries())
    record.seats.push({
      ...newOccupant(record, newLinkHolder(name), "player"),
      handedOut: seat > 0,
    });
  return dealOrWait(change) ?? change;
}

/** Deals a full table. Another gets a trial deal, so that options which can't work are refused now. */
export function dealOrWait(change: Change): Refusal | null {
  const { record, now } = change;
  if (!record.lobby?.openSeats || isEndless(record)) return deal(change);
  const { options, openSeats, bots } = record.lobby;
  const roles = range(seatsToDeal(record).length + openSeats + bots).map((): Role => "player");
  const trial = gameOf(record).setUp(options, roles, contextOf(record, now));
  return isRefusal(trial) ? trial : null;
}

function seatsToDeal(record: GameRecord): Seat[] {
  return seatsIn(record, "player", "away", "bot");
}

export function deal(change: Change): Refusal | null {
  const { record, now, actor } = change;
  if (!record.lobby || record.ended) return refuse("not_now", say("refusals.alreadyDealt"));
  const game = gameOf(record);
  const { min } = game.players;
  for (const _ of range(record.lobby.bots))
    record.seats.push(newOccupant(record, newLinkHolder(botName(record)), "bot"));
  const dealt = seatsToDeal(record);
  if (dealt.length < min || seatsIn(record, "player", "away").length === 0)
    return refuse("not_now", say("refusals.tooFewPlayers", { title: TITLES[record.game], min }));
  reorderSeats(record, [...dealt, ...seatsIn(record, "juror", "spectator")]);
  record.dealtSeats = dealt.length;

  const players = record.seats.slice(0, dealt.length);
  const roles = players.map(({ role }): Role => (role === "bot" ? "bot" : "player"));
  const outcome = game.setUp(record.lobby.options, roles, contextOf(record, now));
  if (isRefusal(outcome)) return outcome;
  record.lobby = null;
  // From now on only a late player can be removed.
  record.ballots = record.ballots.filter(({ kind }) => kind !== "remove");
  applyOutcome(change, outcome);
  for (const player of players) if (player !== actor) player.idleSince = now;
  settleRoles(record);
  if (!sameItems(roles, rolesOf(record))) reseat(change);
  return null;
}

/** A role that came along from the last game holds only where this one allows it. */
function settleRoles(record: GameRecord): void {
  const game = gameOf(record);
  const hasTooFew =
    seatsIn(record, "player").length === 0 ||
    seatsIn(record, "player", "bot").length < game.players.min;
  for (const occupant of record.seats) {
    if (occupant.role === "away" && hasTooFew) occupant.role = "player";
    if (occupant.role === "juror" && !game.challenges?.hasJury(record.state))
      occupant.role = "spectator";
  }
}

function takeOpenSeat(change: Change, lobby: { openSeats: number }, seat: Seat): Refusal | null {
  change.events.push({ type: "join", ...seatAndName(change.record, seat) });
  return --lobby.openSeats === 0 ? deal(change) : null;
}

/** Gives an open seat to someone who came along from the last game without one. */
export function sit(change: Change, seat: Seat): Refusal | null {
  const { lobby, seats } = change.record;
  const occupant = at(seats, seat);
  if (occupant.role !== "spectator") return null;
  if (!lobby) return refuse("table_full", say("refusals.tableFull"));
  occupant.role = "player";
  return takeOpenSeat(change, lobby, seat);
}

/** Takes an open seat in the lobby. After the deal, one that is on offer or else a latecomer's. */
export function join(change: Change, { name, key }: TableRequests["join"]): Refusal | null {
  const { record } = change;
  const vacant = record.seats.findIndex((occupant) => occupant.vacant);
  if (statusOf(record) === "over") return refuse("game_over", say("refusals.gameOver"));
  const seat = record.lobby ? record.seats.length : vacant >= 0 ? vacant : seatForLatecomer(record);
  if (seat === null) {
    return refuse(
      "table_full",
      record.isClosed ? say("refusals.closed") : say("refusals.tableFull"),
    );
  }
  const taken = nameTaken(record, name, record.seats[seat]);
  if (taken) return taken;
  const holder = newLinkHolder(name, key);
  giveLink(change, holder);
  if (!record.lobby) {
    if (seat === vacant) handSeatTo(change, seat, holder, "player");
    else seatLatecomer(change, seat, holder);
    return null;
  }
  record.seats.push(newOccupant(record, holder, "player"));
  return takeOpenSeat(change, record.lobby, seat);
}

export function newGameId(game: GameName): string {
  return ID_LETTERS[game] + randomText(ID_LENGTH - 1);
}
