import { SECRET_LENGTH } from "../../shared/api/link.ts";
import { FACES } from "../../shared/base/faces.ts";
import { at, range, sameItems } from "../../shared/base/lists.ts";
import type { Role, Seat } from "../../shared/base/seats.ts";
import { say } from "../../shared/text/message.ts";
import { sameNamesProblem } from "../../shared/text/player-text.ts";
import { type Refusal, refuse } from "../../shared/text/refusal.ts";
import { randomText } from "../platform/secrets.ts";
import {
  applyOutcome,
  type Change,
  contextOf,
  type GameRecord,
  gameOf,
  type LinkEnd,
  type LinkHolder,
  type Occupant,
  type Person,
  statusOf,
} from "./record.ts";

const OLD_SECRETS_KEPT = 50;
const BOT_NAMES = "Dill Gherkin Relish Brine Chutney Caper Kimchi Olive Mustard".split(" ");

export function newLinkHolder(name: string, key: string | null = null): LinkHolder {
  return { name, secret: randomText(SECRET_LENGTH), key };
}

/** Someone new to the table, with a face that nobody has, and in a later game a colour too. */
function newPerson({ seats, lobby, earlierGames }: GameRecord): Person {
  const unused = (field: "face" | "colour"): number =>
    range(seats.length + 1).findIndex((value) => seats.every((one) => one[field] !== value));
  return {
    face: unused("face") % FACES.length,
    colour: earlierGames > 0 ? unused("colour") : null,
    pin: null,
    isFounder: !!lobby && earlierGames === 0,
    handedOut: false,
    language: "en",
    isLanguageChosen: false,
    earlierWins: 0,
    playedBefore: [],
  };
}

export function newOccupant(
  record: GameRecord,
  { name, secret, key }: LinkHolder,
  role: Role,
  person = newPerson(record),
): Occupant {
  return {
    name,
    secret,
    key,
    ...person,
    role,
    vacant: false,
    before: [],
    mayFetchLink: [],
    newsAfter: 0,
    ownNews: [],
    missedTurns: 0,
    late: false,
    awaitedSince: null,
    nudgedAt: 0,
    nudge: null,
    idleSince: null,
    broughtBy: null,
    chatReadTo: 0,
    hasSeenResult: false,
    nextSecret: null,
    oldNextSecrets: [],
    changes: 0,
    remarks: 0,
    playsIn: "en",
  };
}

export function faceOf({ face }: Person): string {
  return at(FACES, face);
}

export function changeFace(record: GameRecord, seat: Seat, face: string): Refusal | null {
  const wearer = record.seats.find((one, other) => other !== seat && faceOf(one) === face);
  if (wearer) return refuse("not_now", say("refusals.faceTaken", { name: wearer.name }));
  at(record.seats, seat).face = FACES.indexOf(face);
  return null;
}

export function seatsIn(record: GameRecord, ...roles: Role[]): Seat[] {
  return range(record.seats.length).filter((seat) => roles.includes(at(record.seats, seat).role));
}

/** The roles that the game is told of. Only one that can have a jury knows of seats with no hand. */
export function rolesOf(record: GameRecord): Role[] {
  const roles = record.seats.map(({ role }) => role);
  return gameOf(record).challenges ? roles : roles.slice(0, record.dealtSeats);
}

export function seatWith({ seats }: GameRecord, secret: string): Seat | null {
  const seat = seats.findIndex((occupant) => occupant.secret === secret);
  return seat < 0 ? null : seat;
}

/** Before the deal, seats can move. This keeps those in `order`, and what was said of them. */
export function reorderSeats(record: GameRecord, order: Seat[]): void {
  const moved = (seats: Seat[]): Seat[] =>
    seats.map((seat) => order.indexOf(seat)).filter((seat) => seat >= 0);
  record.seats = order.map((seat) => at(record.seats, seat));
  for (const occupant of record.seats) occupant.mayFetchLink = moved(occupant.mayFetchLink);
  record.ballots = record.ballots.flatMap((ballot) =>
    moved([ballot.target ?? -1]).map((target) => ({
      ...ballot,
      target,
      ayes: moved(ballot.ayes),
      noes: moved(ballot.noes),
    })),
  );
}

/** The fields that name a seat in a table event. The name is kept, since a seat can change hands. */
export function seatAndName(record: GameRecord, seat: Seat): { seat: Seat; name: string } {
  return { seat, name: at(record.seats, seat).name };
}

export function nameTaken(record: GameRecord, name: string, leaving?: Occupant): Refusal | null {
  const others = [...record.seats, ...record.applicants].filter((other) => other !== leaving);
  const isTaken = others.some((other) => sameNamesProblem([other.name, name]));
  return isTaken ? refuse("name_taken", say("refusals.nameTaken", { name })) : null;
}

export function botName(record: GameRecord): string {
  for (let tries = 0; ; tries++) {
    const name = BOT_NAMES[tries] ?? `Bot ${tries - BOT_NAMES.length + 1}`;
    if (!nameTaken(record, name)) return name;
  }
}

/** A bot talks the same way in every game. */
export function voiceOf(botName: string): number {
  return Math.max(0, BOT_NAMES.indexOf(botName));
}

/** Answers the request that is being carried out with this holder's link. */
export function giveLink(change: Change, { secret }: LinkHolder): null {
  change.newLink = { id: change.record.id, secret };
  return null;
}

export function retire(record: GameRecord, secret: string, why: LinkEnd): void {
  record.oldSecrets = [...record.oldSecrets, { secret, why }].slice(-OLD_SECRETS_KEPT);
}

/** Stops a seat's link, its PIN, and the link that it led to in a rematch. */
export function replaceLink(record: GameRecord, seat: Seat, why: LinkEnd, key?: string): void {
  const occupant = at(record.seats, seat);
  retire(record, occupant.secret, why);
  Object.assign(occupant, newLinkHolder(occupant.name, key), {
    handedOut: false,
    mayFetchLink: [],
    pin: null,
  });
  if (occupant.nextSecret) {
    occupant.oldNextSecrets = [...occupant.oldNextSecrets, occupant.nextSecret].slice(
      -OLD_SECRETS_KEPT,
    );
    occupant.nextSecret = randomText(SECRET_LENGTH);
  }
}

/** The seat's new occupant has none of the old one's votes, and no link to pass on for them. */
export function replaceOccupant(
  { record, now }: Change,
  seat: Seat,
  holder: LinkHolder,
  role: Role,
): void {
  replaceLink(record, seat, "takenOver");
  const old = at(record.seats, seat);
  const before = [...old.before, { name: old.name, until: record.logLength }].slice(-10);
  record.seats[seat] = { ...newOccupant(record, holder, role), before, idleSince: now };
  const others = (seats: Seat[]): Seat[] => seats.filter((other) => other !== seat);
  for (const occupant of record.seats) occupant.mayFetchLink = others(occupant.mayFetchLink);
  for (const ballot of record.ballots) {
    ballot.ayes = others(ballot.ayes);
    ballot.noes = others(ballot.noes);
  }
}

/** Gives a seat, and its cards, to a newcomer or a bot. */
export function handSeatTo(change: Change, seat: Seat, holder: LinkHolder, role: Role): void {
  const { record } = change;
  const old = at(record.seats, seat);
  replaceOccupant(change, seat, holder, old.role);
  change.events.push({ type: "tookOver", ...seatAndName(record, seat), from: old.name });
  setRole(change, seat, role);
}

/** Changes a seat's role, and lets the game carry on accordingly. */
export function setRole(change: Change, seat: Seat, role: Role): void {
  const { record } = change;
  const before = rolesOf(record);
  at(record.seats, seat).role = role;
  if (statusOf(record) !== "playing") return;
  const held = record.seats.filter(({ vacant }) => !vacant);
  if (!held.some((occupant) => occupant.role === "player")) {
    // A game must not play itself out with nobody there: it waits for the absent, or ends.
    const absent = held.filter((occupant) => occupant.role === "away");
    for (const occupant of absent) occupant.role = "player";
    record.asleep = absent.length > 0;
    record.ended = absent.length === 0;
    change.events.push({ type: record.ended ? "ended" : "sleep" });
  }
  if (!record.ended && !sameItems(before, rolesOf(record))) reseat(change);
}

export function reseat(change: Change): void {
  const { record, now } = change;
  applyOutcome(
    change,
    gameOf(record).reseat(record.state, rolesOf(record), contextOf(record, now)),
  );
}
