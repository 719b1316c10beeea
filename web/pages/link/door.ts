import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { hasOpenSeat } from "../../game-page/people/people.ts";

/**
 * Where someone with no seat stands: about to join, picking their face, or getting back to a
 * player's seat. With `any`, the page picks. A lobby's seats move, so a player goes by name.
 */
export type Door = "any" | "join" | "faces" | { name: string };

/** Null is for just watching. */
export type SetDoor = (door: Door | null) => void;

export function hasRoom(view: View): boolean {
  return hasOpenSeat(view) || (view.you === null && view.jury === "open");
}

/** Those whom someone with the group link may be. */
export function peopleIn({ seats }: View): Seat[] {
  return [...seats.keys()].filter((seat) => seats[seat]?.waysBack);
}
