// Going to a seat by a link that the server has just given.
import { type Link, linkTo, readLink } from "../../shared/api/link.ts";
import { callGame, randomId } from "./api.ts";
import { forgetSeat, ownSecretIn } from "./games-here.ts";
import { KEYS } from "./keys.ts";
import type { Requester } from "./request.ts";
import { recall, remember } from "./storage.ts";

type GivenLink = { link: string } | null;

/** Goes to this browser's seat in the game of a link that the server has just given it. */
export function goToSeat(answer: GivenLink): void {
  const link = answer && readLink(answer.link);
  if (!link) return;
  // A rematch's link may have been replaced since, and then the remembered one is the good one.
  const secret = recall(KEYS.seat(link.id)) ?? link.secret;
  location.assign(linkTo(location.origin, { ...link, secret }));
}

/** Goes on to the next game with a seat that isn't this browser's own, which stays its own there too. */
export async function goOnAsGuest(id: string, answer: GivenLink): Promise<void> {
  if (!answer) return;
  const { body } = await callGame<{ link: string }>(
    { id, secret: ownSecretIn(id) ?? "" },
    "/rematch",
  );
  const own = body && readLink(body.link);
  if (own) remember(KEYS.seat(own.id), recall(KEYS.seat(own.id)) ?? own.secret);
  const link = readLink(answer.link);
  if (link) location.assign(linkTo(location.origin, link));
}

/** Takes up a link that is in no chat or mail, so the player is advised to keep a copy. */
export function takeSeat(answer: GivenLink): void {
  const link = answer && readLink(answer.link);
  if (!link) return;
  remember(KEYS.seat(link.id), link.secret);
  remember(KEYS.onlyCopy(link.id), true);
  goToSeat(answer);
}

/** The key is stored first, so that the old link can ask again if the answer is lost. */
export async function replaceLink(link: Link, ask: Requester["ask"]): Promise<void> {
  const key = recall(KEYS.replacing(link)) ?? randomId();
  remember(KEYS.replacing(link), key);
  const answer = await ask<{ link: string }>("/link", { key });
  const secret = answer && readLink(answer.link)?.secret;
  if (!secret) return;
  remember(KEYS.replacing(link), null);
  forgetSeat(link);
  const saved = recall(KEYS.links(link.id));
  const renewed = saved?.seats.map((seat) =>
    seat.secret === link.secret ? { ...seat, secret } : seat,
  );
  if (saved && renewed) remember(KEYS.links(link.id), { ...saved, seats: renewed });
  takeSeat(answer);
}
