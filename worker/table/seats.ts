import type { Role, Seat } from "../../shared/game.ts";
import { SECRET_LENGTH } from "../../shared/link.ts";
import { at, range, sameItems } from "../../shared/list.ts";
import { type Refusal, refuse } from "../../shared/refusal.ts";
import { sameNamesFault } from "../../shared/text.ts";
import { noContact } from "../notify/contact.ts";
import { randomText } from "../secrets.ts";
import {
  type Change,
  contextOf,
  type Guest,
  gameOf,
  type Sheet,
  type Sitter,
  statusOf,
  take,
} from "./sheet.ts";

const OLD_SECRETS_KEPT = 50;
const BOT_NAMES = "Dill Gherkin Relish Brine Chutney Caper Kimchi Olive Mustard".split(" ");

export function newGuest(name: string, key: string | null = null): Guest {
  return { name, secret: randomText(SECRET_LENGTH), key };
}

export function newSitter({ name, secret, key }: Guest, role: Role): Sitter {
  return {
    name,
    secret,
    key,
    role,
    vacant: false,
    before: [],
    handedOut: false,
    couriers: [],
    newsAfter: 0,
    missedTurns: 0,
    late: false,
    awaitedSince: null,
    nudgedAt: 0,
    contact: noContact(),
    nextSecret: null,
    oldNextSecrets: [],
    changes: 0,
    remarks: 0,
  };
}

export function seatsIn(sheet: Sheet, ...roles: Role[]): Seat[] {
  return range(sheet.seats.length).filter((seat) => roles.includes(at(sheet.seats, seat).role));
}

export function rolesOf(sheet: Sheet): Role[] {
  return sheet.seats.map(({ role }) => role);
}

/** The fields that name a seat in a table event. The name is kept, since a seat can change hands. */
export function who(sheet: Sheet, seat: Seat): { seat: Seat; name: string } {
  return { seat, name: at(sheet.seats, seat).name };
}

export function nameTaken(sheet: Sheet, name: string, leaving?: Sitter): Refusal | null {
  const others = [...sheet.seats, ...sheet.applicants].filter((other) => other !== leaving);
  const isTaken = others.some((other) => sameNamesFault([other.name, name]));
  return isTaken
    ? refuse("name_taken", `Someone here is already called “${name}”. Try another name.`)
    : null;
}

export function botName(sheet: Sheet): string {
  for (let tries = 0; ; tries++) {
    const name = BOT_NAMES[tries] ?? `Bot ${tries - BOT_NAMES.length + 1}`;
    if (!nameTaken(sheet, name)) return name;
  }
}

export function retire(sheet: Sheet, secret: string): void {
  sheet.oldSecrets = [...sheet.oldSecrets, secret].slice(-OLD_SECRETS_KEPT);
}

/** Stops a seat's link, and all else that whoever held it could have set up. */
export function replaceLink(sheet: Sheet, seat: Seat, key?: string): string {
  const sitter = at(sheet.seats, seat);
  retire(sheet, sitter.secret);
  Object.assign(sitter, newGuest(sitter.name, key), { handedOut: false, couriers: [] });
  if (sitter.nextSecret) {
    sitter.oldNextSecrets = [...sitter.oldNextSecrets, sitter.nextSecret].slice(-OLD_SECRETS_KEPT);
    sitter.nextSecret = randomText(SECRET_LENGTH);
  }
  sitter.contact = noContact();
  if (sheet.webhook?.seat === seat) sheet.webhook = null;
  return sitter.secret;
}

/** Gives a seat, and its cards, to a newcomer or a bot. */
export function handSeatTo(change: Change, seat: Seat, guest: Guest, role: Role): void {
  const { sheet } = change;
  replaceLink(sheet, seat);
  const old = at(sheet.seats, seat);
  const before = [...old.before, { name: old.name, until: sheet.logLength }].slice(-10);
  sheet.seats[seat] = { ...newSitter(guest, old.role), before };
  change.events.push({ type: "tookOver", ...who(sheet, seat), from: old.name });
  recast(change, seat, role);
}

/** Changes a seat's role, and lets the game carry on accordingly. */
export function recast(change: Change, seat: Seat, role: Role): void {
  const { sheet } = change;
  const before = rolesOf(sheet);
  at(sheet.seats, seat).role = role;
  if (statusOf(sheet) !== "playing") return;
  const held = sheet.seats.filter(({ vacant }) => !vacant);
  if (!held.some((sitter) => sitter.role === "player")) {
    // A game must not play itself out with nobody there: it waits for the absent, or ends.
    const absent = held.filter((sitter) => sitter.role === "away");
    for (const sitter of absent) sitter.role = "player";
    sheet.asleep = absent.length > 0;
    sheet.ended = absent.length === 0;
    change.events.push({ type: sheet.ended ? "ended" : "sleep" });
  }
  if (!sheet.ended && !sameItems(before, rolesOf(sheet))) reseat(change);
}

export function reseat(change: Change): void {
  const { sheet, now } = change;
  take(change, gameOf(sheet).reseat(sheet.state, rolesOf(sheet), contextOf(sheet, now)));
}
