import type { Created } from "../../../shared/api/answers.ts";
import { readLink } from "../../../shared/api/link.ts";
import { KEYS, type Made } from "../../client/keys.ts";
import { recall, remember, rememberedGames, useRemembered } from "../../client/storage.ts";

const secretOf = (link: string): string => readLink(link)?.secret ?? "";

/** Keeps a new game's links, and goes to them. */
export function rememberMade(
  { id, seats, groupLink }: Created,
  title: string,
  openSeats: number,
): void {
  remember(KEYS.made(id), {
    id,
    title,
    openSeats,
    at: Date.now(),
    seats: seats.map(({ name, link }) => ({ name, secret: secretOf(link) })),
    groupSecret: secretOf(groupLink),
  } satisfies Made);
  // Without a page load, so that the links survive even where storage is blocked.
  history.pushState(null, "", `/share/${id}`);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function useMade(id: string): [Made | null, (made: Made) => void] {
  return useRemembered(KEYS.made(id));
}

export function gamesMadeHere(): Made[] {
  return rememberedGames()
    .flatMap((id) => recall(KEYS.made(id)) ?? [])
    .sort((a, b) => b.at - a.at);
}
