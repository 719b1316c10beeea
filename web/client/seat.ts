import { type Link, linkTo, readLink } from "../../shared/api/link.ts";
import { randomId } from "./api.ts";
import type { Requester } from "./request.ts";
import { gameKey, recall, remember } from "./storage.ts";

type Answer = { link: string } | null;

/** Goes to this browser's seat in the game of a link that the server has just given it. */
export function goToSeat(answer: Answer): void {
  const link = answer && readLink(answer.link);
  if (!link) return;
  // A rematch's link may have been replaced since, and then the remembered one is the good one.
  const secret = recall<string>(gameKey(link.id, "seat")) ?? link.secret;
  location.assign(linkTo(location.origin, { ...link, secret }));
}

/** Takes up a link that is in no chat or mail, so the player is advised to keep a copy. */
export function takeSeat(answer: Answer): void {
  const link = answer && readLink(answer.link);
  if (!link) return;
  remember(gameKey(link.id, "seat"), link.secret);
  remember(gameKey(link.id, "onlyCopy"), true);
  goToSeat(answer);
}

/** Set while a replacement has been asked for and its answer hasn't come. */
export function replacementKey({ id, secret }: Link): string {
  return gameKey(id, "replacing", secret);
}

/** The key is stored first, so that the old link can ask again if the answer is lost. */
export async function replaceLink(link: Link, ask: Requester["ask"]): Promise<void> {
  const key = recall<string>(replacementKey(link)) ?? randomId();
  remember(replacementKey(link), key);
  const answer = await ask<{ link: string }>("/link", { key });
  if (answer) remember(replacementKey(link), null);
  takeSeat(answer);
}
