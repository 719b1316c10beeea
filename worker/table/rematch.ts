// The table outlasts its game: the same people go on to another, of any kind.

import { type Link, SECRET_LENGTH } from "../../shared/api/link.ts";
import type { NextGame } from "../../shared/api/requests.ts";
import { at } from "../../shared/base/lists.ts";
import { isOnlooker, type Role, type Seat } from "../../shared/base/seats.ts";
import { GAMES } from "../../shared/games/list.ts";
import { type GameName, TITLES } from "../../shared/games/titles.ts";
import { say } from "../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/text/refusal.ts";
import { parse } from "../../shared/text/schema.ts";
import { randomText } from "../platform/secrets.ts";
import { isEstablished, isTrusted } from "./latecomers.ts";
import { dealOrWait, newGameId, openTable } from "./lobby.ts";
import { markPresent } from "./presence.ts";
import {
  type Change,
  finaleEndsAt,
  type GameRecord,
  gameOf,
  type NextPlan,
  type Person,
  seriesOf,
  statusOf,
} from "./record.ts";
import { newOccupant, replaceLink, seatAndName } from "./seats.ts";
import { requestsInNextGame } from "./way-back/vouching.ts";

/** As many as the largest game seats. Each full lobby can add more, so there must be an end. */
const MOST_PEOPLE = 30;

/** Those who go on, in their new order: the next seat moves first, and onlookers come last. */
function staying(last: GameRecord): Seat[] {
  const seats = [...last.seats.keys()];
  const [first = 0, ...others] = seats.slice(0, last.dealtSeats);
  return [...others, first, ...seats.slice(last.dealtSeats)].filter((seat) => {
    const { role, vacant } = at(last.seats, seat);
    return role !== "gone" && !vacant && isEstablished(last, seat);
  });
}

type Company = { people: Seat[]; players: Seat[]; bots: Seat[] };

/** `players` are the people who want a hand. A game that takes all comers has no onlookers. */
function companyFor(last: GameRecord, game: GameName): Company {
  const has = (seat: Seat, role: Role): boolean => at(last.seats, seat).role === role;
  const all = staying(last);
  const everyone = all.filter((seat) => !has(seat, "bot"));
  const foundersFirst = everyone.toSorted((a, b) => +isTrusted(last, b) - +isTrusted(last, a));
  const people = everyone.filter((seat) => foundersFirst.indexOf(seat) < MOST_PEOPLE);
  const players = people.filter((seat) => GAMES[game].latecomers || !has(seat, "juror"));
  return { people, players, bots: all.filter((seat) => GAMES[game].bots && has(seat, "bot")) };
}

export function isCrowded(last: GameRecord, game: GameName): boolean {
  return companyFor(last, game).players.length > GAMES[game].players.max;
}

/** How many bots and open seats there are, once the people have theirs. */
function roomIn(
  last: GameRecord,
  starter: Seat,
  asked: NextGame,
): Pick<NextPlan, "openSeats" | "bots"> | Refusal {
  const game = asked.game ?? last.game;
  const { min, max } = GAMES[game].players;
  const { players, bots: oldBots } = companyFor(last, game);
  const room = max - players.length;
  if (room < 0) {
    // Otherwise a stranger could leave everyone else out.
    if (!isTrusted(last, starter)) return refuse("not_now", say("refusals.foundersChoose"));
    return { openSeats: max - (players.includes(starter) ? 1 : 0), bots: 0 };
  }
  if (asked.openSeats + (asked.bots ?? 0) > room)
    return refuse("table_full", say("refusals.noRoomForMore", { title: TITLES[game], room }));
  if (asked.bots && !GAMES[game].bots)
    return refuse("malformed", say("refusals.noBots", { title: TITLES[game] }));
  const bots = asked.bots ?? Math.min(oldBots.length, room - asked.openSeats);
  const missing = min - players.length - bots;
  if (missing > 0 && !asked.game && !asked.openSeats)
    return refuse("not_now", say("refusals.tooFewForRematch"));
  if (players.length + asked.openSeats === 0)
    return refuse("not_now", say("refusals.onlyBotsForRematch"));
  return { openSeats: Math.max(asked.openSeats, missing), bots };
}

/** Whether this seat can start the same game again, for those who are left. */
export function mayPlayAgain(record: GameRecord, seat: Seat): boolean {
  const mayAsk = statusOf(record) === "over" && isEstablished(record, seat);
  return mayAsk && !isRefusal(roomIn(record, seat, { openSeats: 0 }));
}

/** Fixes the next game's id and secrets here first, so that every tap leads to the same game. */
export function planRematch(change: Change, seat: Seat, asked: NextGame): Refusal | null {
  const { record, now } = change;
  if (statusOf(record) !== "over") return refuse("not_now", say("refusals.notOver"));
  // Everyone is dealt into a rematch, and so has a say in it.
  if (!isEstablished(record, seat)) return refuse("not_now", say("refusals.tooLateForRematch"));
  markPresent(change, seat);
  const { game = record.game, pace = record.pace } = asked;
  const isRepeat = game === record.game && asked.options === undefined;
  const options = isRepeat ? null : parse(GAMES[game].options, asked.options ?? {}, "options");
  if (isRefusal(options)) return options;
  const room = roomIn(record, seat, asked);
  if (isRefusal(room)) return room;

  const { people, bots } = companyFor(record, game);
  for (const one of [...people, ...bots.slice(0, room.bots)])
    at(record.seats, one).nextSecret = randomText(SECRET_LENGTH);
  const links = { id: newGameId(game), groupSecret: randomText(SECRET_LENGTH) };
  record.next = { ...links, startedBy: seat, game, options, pace, ...room };
  change.events.push({ type: "rematch", ...seatAndName(record, seat) });
  // The first choice stands, so it must be one that can be dealt.
  const trial = openRematch(record, record.next, now);
  return isRefusal(trial) ? trial : null;
}

export function linkToRematch({ next, seats }: GameRecord, seat: Seat): Link | Refusal {
  if (!next) return refuse("not_now", say("refusals.noRematch"));
  const secret = at(seats, seat).nextSecret;
  return secret ? { id: next.id, secret } : refuse("not_now", say("refusals.notInRematch"));
}

function personAfter(last: GameRecord, seat: Seat): Person {
  const occupant = at(last.seats, seat);
  const { face, pin, isFounder, handedOut, language, isLanguageChosen, playedBefore } = occupant;
  return {
    face,
    colour: occupant.colour ?? seat,
    pin: pin && { ...pin, triedAt: null },
    isFounder,
    handedOut,
    language,
    isLanguageChosen,
    earlierWins: at(seriesOf(last).wins, seat),
    playedBefore: [
      ...new Set([...playedBefore, ...(isOnlooker(occupant.role) ? [] : [last.game])]),
    ],
  };
}

/** Deals the game that follows `last`, or opens its lobby. */
export function openRematch(last: GameRecord, next: NextPlan, now: number): Change | Refusal {
  const { id, game, pace, groupSecret, openSeats, startedBy } = next;
  const { nouns, view } = gameOf(last);
  const options =
    next.options ?? nouns?.optionsToRepeat(last.state) ?? view(last.state, null).options;
  const { players, bots } = companyFor(last, game);
  const lobby = { options, openSeats, bots: Math.max(0, next.bots - bots.length) };
  const change = openTable({ id, game, pace, groupSecret, lobby }, now);
  const { record } = change;
  Object.assign(record, {
    firstGameId: last.firstGameId,
    isClosed: last.isClosed,
    earlierGames: seriesOf(last).games,
    seatRequests: requestsInNextGame(last),
  });

  const seatsStarterOnly = isCrowded(last, game);
  const starter = at(last.seats, startedBy).name;
  for (const seat of staying(last)) {
    const { name, role: lastRole, nextSecret: secret } = at(last.seats, seat);
    if (!secret) continue;
    const playing = lastRole === "away" ? "away" : "player";
    const wanted = seatsStarterOnly && seat !== startedBy ? "spectator" : playing;
    const role = players.includes(seat) ? wanted : lastRole;
    const occupant = newOccupant(
      record,
      { name, secret, key: null },
      role,
      personAfter(last, seat),
    );
    if (seat === startedBy)
      change.events.push({ type: "started", seat: record.seats.length, name });
    record.seats.push({ ...occupant, broughtBy: seat === startedBy ? null : starter });
  }
  const refusal = dealOrWait(change);
  // No clock runs while the others are still watching the last game end.
  if (!record.lobby) record.stoppedFor = Math.max(0, finaleEndsAt(last) - now);
  return refusal ?? change;
}

/** Replaces each link to this rematch that was reached by a link to `last` that has been replaced. */
export function replaceStaleLinks(change: Change, last: GameRecord): void {
  const { record } = change;
  for (const { nextSecret, oldNextSecrets } of last.seats) {
    const seat = record.seats.findIndex(({ secret }) => oldNextSecrets.includes(secret));
    if (seat < 0 || !nextSecret) continue;
    replaceLink(record, seat, "replaced");
    at(record.seats, seat).secret = nextSecret;
    change.events.push({ type: "relinked", ...seatAndName(record, seat) });
  }
}
