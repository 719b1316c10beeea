import type { Created } from "../../../shared/api/answers.ts";
import { readLink } from "../../../shared/api/link.ts";
import { gameKey, recall, remember, rememberedKeys, useRemembered } from "../../client/storage.ts";

/** The links of a game made on this device. The server never gives them out again. */
export type Made = {
  id: string;
  title: string;
  at: number;
  seats: { name: string; secret: string; sent?: boolean }[];
  groupSecret: string;
  openSeats: number;
};

const secretOf = (link: string): string => readLink(link)?.secret ?? "";

/** Keeps a new game's links, and goes to them. */
export function rememberMade(
  { id, seats, groupLink }: Created,
  title: string,
  openSeats: number,
): void {
  remember(gameKey(id, "made"), {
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
  return useRemembered<Made>(gameKey(id, "made"));
}

export function gamesMadeHere(): Made[] {
  return rememberedKeys()
    .flatMap((key) => (key.endsWith(":made") && recall<Made>(key)) || [])
    .sort((a, b) => b.at - a.at);
}
