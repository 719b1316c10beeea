// The games that this browser remembers, and its seats in them.
import type { Link } from "../../shared/api/link.ts";
import { KEYS } from "./keys.ts";
import { recall, remember, rememberedKeys } from "./storage.ts";

/** The game that a key belongs to, if any. */
function gameOfKey(name: string): string | undefined {
  return /^game:(\w+):/.exec(name)?.[1];
}

/** The ids of the games of which anything is remembered. */
export function rememberedGames(): string[] {
  return [...new Set(rememberedKeys().flatMap((key) => gameOfKey(key) ?? []))];
}

/** The seat that this browser has in each game. */
export function gamesPlayedHere(): Link[] {
  return rememberedGames().flatMap((id) => {
    const secret = recall(KEYS.seat(id));
    return secret ? { id, secret } : [];
  });
}

export function forgetGame(id: string): void {
  for (const key of rememberedKeys()) if (gameOfKey(key) === id) remember(key, null);
}

/** Keeps a link on offer in the list of games. */
export function rememberOpened({ id, secret }: Link, name: string): void {
  const others = recall(KEYS.seatsOpened(id))?.filter((seat) => seat.secret !== secret) ?? [];
  remember(KEYS.seatsOpened(id), [...others, { secret, name }]);
}

/** Makes a link this browser's own seat in its game. */
export function rememberSeat({ id, secret }: Link): void {
  remember(KEYS.seat(id), secret);
  remember(KEYS.whyLinkStopped(id), null);
  remember(KEYS.isWatching(id), null);
}

/** A game's maker has the first seat, even before they have opened it. */
export function ownSecretIn(id: string): string | undefined {
  return recall(KEYS.seat(id)) ?? recall(KEYS.links(id))?.seats[0]?.secret;
}

/** For a link that has stopped working. */
export function forgetSeat({ id, secret }: Link): void {
  remember(KEYS.lastSeen({ id, secret }), null);
  const others = recall(KEYS.seatsOpened(id))?.filter((seat) => seat.secret !== secret) ?? [];
  remember(KEYS.seatsOpened(id), others.length > 0 ? others : null);
  if (recall(KEYS.seat(id)) === secret) remember(KEYS.seat(id), null);
}
